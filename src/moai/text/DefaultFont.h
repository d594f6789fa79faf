#pragma once

#include <string_view>

namespace tuff {

// Stands in for a font file's path. No clean path is like it.
constexpr std::string_view kDefaultFontName = "(default)";

// The bytes of the font that was built into the engine.
std::string_view GetDefaultFontFile();

}  // namespace tuff
