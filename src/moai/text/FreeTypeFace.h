#pragma once

#include <memory>
#include <string>

#include "moai/text/Glyph.h"

struct FT_FaceRec_;

namespace tuff {

// Stands in for the path of the font that is built into the engine. No clean path is like it.
constexpr std::string_view kDefaultFontName = "(default)";

// The outlines in the font file at an absolute path. Fonts of one context that name the same file
// share them. Warns and returns null if the file cannot be read.
std::shared_ptr<GlyphSource> OpenFreeTypeFace(const std::string& path);

// A TrueType glyph can be made of others, which FreeType follows to any depth and number. Returns
// whether every glyph of the font is within 64 levels and 1,024 parts.
bool HasModestComposites(FT_FaceRec_& face);

}  // namespace tuff
