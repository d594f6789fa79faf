#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Unicode's rules for a paragraph, from FriBidi and libunibreak. Any text is safe here, though some
// would crash those libraries.
namespace tuff {

struct BidiLevels {
  std::vector<int8_t> levels;  // For each character; odd from right to left.
  bool runsRightToLeft = false;
};

BidiLevels FindBidiLevels(std::span<const uint32_t> codes);
// For each character, whether a line may end after it.
std::vector<bool> FindLineBreaks(std::span<const uint32_t> codes);

}  // namespace tuff
