#pragma once

#include <span>
#include <string_view>
#include <vector>

class MOAIFont;

namespace tuff {

// Where each grapheme of a line lies, from the line's left end, in either direction of writing.
struct CaretMap {
  struct Cell {
    float left = 0;
    float right = 0;
    bool runsRightToLeft = false;
  };

  // `bounds` has the byte at which each grapheme starts, and then the text's length.
  static CaretMap Measure(std::string_view text, std::span<const size_t> bounds, MOAIFont& font,
                          float size);

  // The caret follows the grapheme before it.
  float GetCaretX(size_t place) const;
  size_t FindPlace(float x) const;

  std::vector<Cell> cells;
  float width = 0;
  bool runsRightToLeft = false;
};

}  // namespace tuff
