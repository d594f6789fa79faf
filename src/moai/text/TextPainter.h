#pragma once

#include <optional>
#include <span>
#include <vector>

#include "moai/core/Affine3D.h"
#include "moai/gfx/KeptQuads.h"
#include "moai/text/GlyphPoser.h"
#include "moai/text/Highlights.h"
#include "moai/text/TextLayout.h"

namespace tuff {

struct PixelGrid;

// Glyphs of one span, page and colour, as they were last drawn.
struct GlyphRun {
  // What the run was found from.
  struct Source {
    uint32_t layoutVersion = 0;
    size_t first = 0;
    size_t limit = 0;
    int64_t highlightEnd = 0;
    glm::ivec2 pageSize{0};

    bool operator==(const Source&) const = default;
  };

  Source source;
  size_t count = 0;
  KeptQuads quads;
};

struct GlyphBrush {
  std::vector<GlyphRun>* runs;   // Kept between frames, so that still text is not read again.
  size_t count;                  // Of the glyphs to draw, from the first.
  const Highlights* highlights;  // May be null.
  Color tint;
  bool isLabel;  // Its tint is premultiplied, and a coloured font keeps its colours.
  const PixelGrid* grid = nullptr;  // To which glyphs snap.
  // Kept quads cannot share a draw call with those of another page, or with ones that move.
  bool mayKeepQuads = true;
  // The colour of all glyphs, which then take only the alpha of their own colour and of the tint.
  std::optional<Color> silhouette{};
  // Each of these is empty, or has an entry for each glyph that is drawn.
  std::span<const TextLayout::Glyph> halos{};  // Are drawn in place of the glyphs.
  std::span<const GlyphPose> poses{};
};

// Draws with USDrawBuffer's present matrix, shader and render state. The layout must be current.
void DrawGlyphs(const TextLayout& layout, const GlyphBrush& brush);
// The same for the layout's icons, which DrawGlyphs leaves out.
void DrawIcons(const TextLayout& layout, const GlyphBrush& brush);

inline Color Premultiplied(const Color& color) { return color * Color(Vec3(color.a), 1); }

// Outlines the frame, the baselines and the lines, as far as MOAIDebugLines shows them.
void DrawTextDebugLines(const TextLayout& layout, const Rect& frame, const Affine3D& world);

}  // namespace tuff
