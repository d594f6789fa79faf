#pragma once

#include <vector>

#include "moai/text/ControlCaptions.h"
#include "moai/text/Glyph.h"

namespace tuff {

// Draws a row of filled caps with their captions cut out, as one glyph of a text of `size` pixels.
// All the sources can be shaped.
RenderedGlyph RenderKeyCaps(const std::vector<KeyCap>& caps,
                            const std::vector<GlyphSource*>& sources, float size);

}  // namespace tuff
