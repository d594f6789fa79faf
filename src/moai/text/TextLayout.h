#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/text/MOAITextStyle.h"
#include "moai/text/RichText.h"

class MOAIAnimCurve;

namespace tuff {

// The first three are Moai's constants. Vertically, left is the top. The start of a line that runs
// from right to left is its right. The baseline is the first line's, and aligns only vertically.
enum class TextAlignment : uint32_t { Left, Center, Right, Start, End, Baseline };

// The settings that decide a text's layout, apart from its styles and curves.
struct TextFrame {
  // Moai's quirks of bounds, tags and missing characters are kept for the boxes that its games
  // make.
  bool FollowsMoai() const { return !isShaped && !isLabel; }

  Rect rect;  // As the script gave it.
  TextAlignment horizontal = TextAlignment::Left;
  TextAlignment vertical = TextAlignment::Left;
  float lineSpacing = 0;
  float glyphScale = 1;
  bool breaksAnywhere = false;
  bool snaps = true;
  bool hasMarkup = true;
  bool isShaped = false;
  bool isLabel = false;
  // A label's lines are aligned to the origin, and `rect` only limits their size.
  bool isAnchored = false;
  float density = 1;  // The pixels to a unit for which shaped glyphs are made.
};

// The curves that successive lines follow, in rotation. Any may be null.
using TextCurves = std::span<const USLuaMember<MOAIAnimCurve>>;

// One page of a text, in the space of its box, with y growing downwards. It has copies of all that
// drawing needs but colours and textures, so no change to a font can leave it dangling.
struct TextLayout {
  // A stretch of the text in one style.
  struct Span {
    USWeak<MOAITextStyle> style;
    MOAITextStyle::Version version;
    std::optional<uint32_t> color;  // From a tag.
    LineMetrics line;
    USWeak<MOAIFont> font{};  // The font whose pages hold the glyphs. Null for an icon.
    uint32_t effectUse = 0;   // These two are a MarkupStyle's.
    float pace = 1;
  };

  struct Glyph {
    Rect ink;     // From the origin.
    Rect source;  // In pixels of the page.
    Vec2 origin;  // On the baseline.
    uint32_t byte;
    uint32_t span;
    uint32_t page;
  };

  struct Line {
    Rect rect;
    float ascent = 0;
    size_t glyphEnd = 0;
    bool runsRightToLeft = false;
  };

  void Clear();
  // Returns whether the styles and fonts are unchanged since the layout was made.
  bool IsCurrent() const;
  // Moves the lines from the top left corner to their places in the frame.
  void Align(const TextFrame& frame, TextCurves curves);
  // Returns the bounds of the bytes from `begin` up to `end`, one line high. Moai's begin at the
  // baseline.
  std::optional<Rect> GetBounds(int64_t begin, int64_t end, bool hangsFromBaseline) const;
  // Returns the bounds of all the lines.
  std::optional<Rect> GetExtent() const;
  // Returns the index of the first glyph that comes from this byte or a later one.
  size_t FindGlyphFrom(int64_t byte) const;
  // Returns the index after the glyphs that share a byte with this one, as a letter's marks do.
  size_t FindClusterEnd(size_t glyph) const;
  // Returns the part of the text that the cluster starting at this glyph shows.
  std::string_view GetClusterText(std::string_view text, size_t glyph) const;
  bool HasEffects() const { return rich && !rich->effectUses.empty(); }

  std::vector<Span> spans;
  std::vector<Glyph> glyphs;  // In the order of their bytes. Spaces have none.
  std::vector<Line> lines;
  std::unique_ptr<RichText> rich;  // Null if the tags are only styles and colours.
  uint32_t version = 0;            // Counts the layouts.
  float height = 0;
  std::optional<size_t> nextPage;              // The first byte of the next page.
  std::optional<uint64_t> defaultFontVersion;  // If the text may fall back on that font.
};

inline Rect Widened(const Rect& rect, float margin) {
  return {rect.xMin - margin, rect.yMin - margin, rect.xMax + margin, rect.yMax + margin};
}

inline float RoundHalfUp(float value) { return std::floor(value + 0.5f); }

}  // namespace tuff
