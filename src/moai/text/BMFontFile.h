#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "moai/core/Result.h"
#include "moai/text/Glyph.h"

namespace tuff {

// A font in the text variant of AngelCode's BMFont format.
struct BMFontFile {
  struct Character {
    char32_t code;
    GlyphMetrics metrics;
    GlyphPlace place;
  };
  struct Pair {
    char32_t left;
    char32_t right;
    float amount;
  };

  // A failure names the line at fault.
  static Result<BMFontFile> Parse(std::string_view text);

  float size = 0;
  LineMetrics line;
  std::map<uint32_t, std::string> pageFiles;
  std::vector<Character> characters;
  std::vector<Pair> kerning;
  // It has fewer characters than it announces, or its last line is incomplete.
  bool endsEarly = false;
};

}  // namespace tuff
