#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "moai/images/Bitmap.h"

struct hb_font_t;

namespace tuff {

// Glyph pages are this wide, and at most this high.
constexpr int kGlyphPageSize = 1024;
// Leaves a clear pixel on each side, so that filtering never reaches a neighbour.
constexpr int kMaxGlyphSide = kGlyphPageSize - 2;
constexpr uint32_t kMaxGlyphPages = 1024;
constexpr uint32_t kNoGlyphPage = UINT32_MAX;
constexpr float kMaxTextSize = 16384;

// All of these are in pixels.

struct LineMetrics {
  float height = 0;
  float ascent = 0;
};

struct GlyphMetrics {
  float advance = 0;
  float bearingX = 0;  // From the pen to the left of the ink.
  float bearingY = 0;  // From the baseline up to the top of the ink.
  float width = 0;
  float height = 0;
};

// Where a glyph's picture lies in its font's cache.
struct GlyphPlace {
  uint32_t page = kNoGlyphPage;
  float x = 0;
  float y = 0;
};

// How a page's pixels are drawn.
enum class GlyphInk : uint8_t {
  Mask,      // In the text's colour, by their alpha.
  Painted,   // As a tinted sprite in a label, and otherwise as a mask.
  Outlined,  // As a tinted sprite, so that a black outline stays black.
  Picture,   // In their own colours, with only the text's alpha.
};

struct RenderedGlyph {
  GlyphMetrics metrics;
  Bitmap picture;  // Empty if the glyph is blank, or too large for a page.
  GlyphInk ink = GlyphInk::Mask;
};

// Outlines by glyph number, for text that HarfBuzz has shaped.
class ShapingFace {
 public:
  // The scale of the HarfBuzz font.
  static constexpr int kUnitsPerEm = 1 << 14;

  virtual ~ShapingFace() = default;

  virtual hb_font_t* GetShapingFont() = 0;
  // At size 1, unhinted.
  virtual LineMetrics MeasureEm() const = 0;
  // Stands for the glyph in a GlyphSet, beside characters and the glyphs of other faces.
  virtual char32_t GetCacheCode(uint32_t glyph) const = 0;
  virtual RenderedGlyph RenderGlyph(float size, uint32_t glyph) = 0;
};

// What a font makes its glyphs from. A failure warns.
class GlyphSource {
 public:
  virtual ~GlyphSource() = default;

  // The size whose glyphs stand for those of `size`.
  virtual float ChooseSize(float size) const { return size; }
  // Nothing if there are no glyphs of that size.
  virtual std::optional<LineMetrics> MeasureLine(float size) = 0;
  // Nothing for a character that is to be skipped.
  virtual std::optional<RenderedGlyph> Render(float size, char32_t code) = 0;

  virtual bool HasCharacter(char32_t /*code*/) const { return true; }
  virtual bool HasColorGlyphs() const { return false; }
  // The names of all the faces in the source's file.
  virtual std::vector<std::string> ListFaceNames() const { return {}; }
  virtual ShapingFace* GetShapingFace() { return nullptr; }
  virtual bool HasKerning() const { return false; }
  virtual float GetKerning(float /*size*/, char32_t /*left*/, char32_t /*right*/) { return 0; }
};

// The entry of a map by size that is nearest to `size`; of two, the smaller. It must have one.
template <class Map>
auto FindNearestEntry(Map& bySize, float size) {
  auto nearest = bySize.lower_bound(size);
  if (nearest == bySize.end() ||
      (nearest != bySize.begin() && size - std::prev(nearest)->first <= nearest->first - size)) {
    --nearest;
  }
  return nearest;
}

// The pixel size for a script's arguments. Refuses one that is negative or past the limit.
float CheckTextSize(float points, float dpi);

}  // namespace tuff
