#pragma once

#include <optional>
#include <span>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/text/MOAITextStyle.h"

class MOAIAnimCurve;

namespace tuff {

// The first three are Moai's constants. Vertically, left is the top. The start of a line that runs
// from right to left is its right.
enum class TextAlignment : uint32_t { Left, Center, Right, Start, End };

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
    USWeak<MOAIFont> font{};  // The font whose pages hold the glyphs.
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

  std::vector<Span> spans;
  std::vector<Glyph> glyphs;  // In the order of their bytes. Spaces have none.
  std::vector<Line> lines;
  uint32_t version = 0;  // Counts the layouts.
  float height = 0;
  std::optional<size_t> nextPage;              // The first byte of the next page.
  std::optional<uint64_t> defaultFontVersion;  // If the text may fall back on that font.
};

inline float RoundHalfUp(float value) { return std::floor(value + 0.5f); }

}  // namespace tuff
