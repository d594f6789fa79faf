#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "moai/core/Result.h"
#include "moai/text/Glyph.h"

namespace tuff {

// A font in AngelCode's BMFont format, from its text, XML or binary form.
struct BMFontFile {
  // What a channel of the pages holds, by the format's numbers.
  enum class Channel : uint32_t { Glyph, Outline, GlyphAndOutline, Zero, One };

  struct Character {
    char32_t code;
    GlyphMetrics metrics;
    GlyphPlace place;
    uint32_t channelBits;  // 1 is blue, 2 green, 4 red and 8 alpha.
  };
  struct Pair {
    char32_t left;
    char32_t right;
    float amount;
  };

  // A failure names the line or the byte at fault. The codes of the result are Unicode's.
  static Result<BMFontFile> Parse(std::string bytes);

  float size = 0;
  LineMetrics line;
  std::map<uint32_t, std::string> pageFiles;
  std::vector<Character> characters;
  std::vector<Pair> kerning;
  // Red, green, blue and alpha.
  std::array<Channel, 4> channels{};
  // Each channel has characters of its own, and the alpha channel's setting describes them all.
  bool isPacked = false;
  bool hasOutline = false;
  // The name or Windows' number of the character set, or empty if the file has Unicode.
  std::string charset;
  // What is amiss in a file that still loads. Each fits after the file's name.
  std::vector<std::string> remarks;
};

// The readers of the three forms, for Parse. They leave the file's own codes, and bearings that are
// relative to the top of the line.
Status ReadBMFontText(std::string_view text, BMFontFile& font);
Status ReadBMFontXml(std::string bytes, BMFontFile& font);
Status ReadBMFontBinary(std::string_view bytes, BMFontFile& font);

}  // namespace tuff
