#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "moai/text/Glyph.h"

namespace tuff {

// A paragraph as glyphs, in the order of the text: FriBidi gives the directions, libunibreak the
// places for a new line, and HarfBuzz the glyphs of each stretch in one direction, script and face.
struct ShapedParagraph {
  struct Character {
    char32_t code;
    uint32_t byte;
    uint32_t style;
  };

  struct Style {
    std::vector<GlyphSource*> sources;  // In order of preference; each can be shaped.
    float size;
    std::string_view language;
    // If set, the style's one character is a picture of this width, and has no face.
    std::optional<float> pictureWidth{};
  };

  struct Glyph {
    ShapingFace* face;
    uint32_t number;
    // The first character of the glyph's cluster, which no line break may divide.
    Character first;
    float advance;
    float xOffset;
    float yOffset;  // Upwards.
    int8_t level;   // The bidi level; odd means right to left.
    bool startsCluster;
    bool mayStartLine;
  };

  // Unless it `mayWrap`, no glyph may start a line.
  ShapedParagraph(std::span<const Character> text, std::span<const Style> styles, bool mayWrap);

  // The indices of a line's glyphs, from left to right.
  std::vector<size_t> OrderVisually(size_t begin, size_t end) const;

  std::vector<Glyph> glyphs;
  bool runsRightToLeft = false;
};

}  // namespace tuff
