#pragma once

#include <map>
#include <string_view>

#include "moai/text/Glyph.h"

namespace tuff {

// The glyphs drawn in a picture between guide lines.
//
// The top left pixel is the background. Any other colour in the first column marks a baseline, and
// is that row's guide colour. Each frame of that colour which the row crosses holds one character.
struct GlyphSheet {
  static GlyphSheet Cut(const Bitmap& picture, std::string_view characters);

  LineMetrics line;
  std::map<char32_t, RenderedGlyph> glyphs;
};

}  // namespace tuff
