#pragma once

#include <string_view>

#include "moai/core/Unicode.h"

namespace tuff {

// Reads the character at `position`, and moves past it. A byte that is not UTF-8 reads as U+FFFD.
inline char32_t NextCharacter(std::string_view text, size_t& position) {
  const auto lead = static_cast<unsigned char>(text[position]);
  if (lead < 0x80) [[likely]] {
    ++position;
    return lead;
  }
  const Utf8Character character = ReadUtf8(text.substr(position));
  position += character.size != 0 ? character.size : 1;
  return character.size != 0 ? character.code : U'\uFFFD';
}

// The characters that never have a glyph.
constexpr bool IsLayoutControl(char32_t code) {
  return code <= '\r' && (code == '\n' || code == '\r' || code == '\t' || code == 0);
}

}  // namespace tuff
