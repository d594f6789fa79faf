#pragma once

#include "moai/core/Affine3D.h"
#include "moai/text/Highlights.h"
#include "moai/text/TextLayout.h"

namespace tuff {

struct PixelGrid;

// Draws the first `count` glyphs with USDrawBuffer's present matrix, shader and render state. The
// layout must be current.
void DrawGlyphs(const TextLayout& layout, size_t count, const Highlights& highlights,
                const Color& tint, const PixelGrid* grid = nullptr);

// Outlines the frame, the baselines and the lines, as far as MOAIDebugLines shows them.
void DrawTextDebugLines(const TextLayout& layout, const Rect& frame, const Affine3D& world);

}  // namespace tuff
