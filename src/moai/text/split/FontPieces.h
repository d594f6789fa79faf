#pragma once

#include <span>
#include <string_view>

// cut_font.py defines these.
namespace tuff {

struct FontPiece {
  size_t offset;
  std::string_view bytes;
};

extern const size_t kWholeFontSize;
extern const std::span<const FontPiece> kFontPieces;  // In the file's order, from its start.

}  // namespace tuff
