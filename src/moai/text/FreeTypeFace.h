#pragma once

#include <memory>
#include <string>

#include "moai/text/Glyph.h"

namespace tuff {

// The outlines in the font file at an absolute path. Fonts of one context that name the same file
// share them. Warns and returns null if the file cannot be read.
std::shared_ptr<GlyphSource> OpenFreeTypeFace(const std::string& path);

}  // namespace tuff
