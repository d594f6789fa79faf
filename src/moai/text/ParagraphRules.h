#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Unicode's rules for a paragraph, from FriBidi and libunibreak. Any text is safe here, though some
// would crash those libraries.
namespace tuff {

struct BidiLevels {
  std::vector<int8_t> levels;  // Each character's bidi level; odd means right to left.
  bool runsRightToLeft = false;
};

BidiLevels FindBidiLevels(std::span<const uint32_t> codes);
// For each character, whether a line may end after it.
std::vector<bool> FindLineBreaks(std::span<const uint32_t> codes);
// Returns whether a line may end between two characters, ignoring their context.
bool MayBreakBetween(char32_t first, char32_t second);

// Whether it belongs to Chinese or Japanese, which have no spaces between words.
constexpr bool IsUnspaced(char32_t code) {
  return code >= 0x2E80 &&
         (code <= 0x9FFF || (code >= 0xF900 && code <= 0xFAFF) ||
          (code >= 0xFF00 && code <= 0xFF9F) || (code >= 0x20000 && code <= 0x3FFFF));
}

}  // namespace tuff
