#pragma once

#include <cstdint>

// An index, whether a prop's or a tile's, is an item number counting from 1, plus flags.
namespace tuff {

constexpr uint32_t kTileItemMask = (1U << 28U) - 1;
constexpr uint32_t kTileXFlip = 1U << 29U;
constexpr uint32_t kTileYFlip = 1U << 30U;
constexpr uint32_t kTileXYFlip = kTileXFlip | kTileYFlip;
constexpr uint32_t kTileHide = 1U << 31U;

constexpr uint32_t ItemOf(uint32_t index) { return index & kTileItemMask; }
constexpr bool IsDrawn(uint32_t index) { return ItemOf(index) != 0 && (index & kTileHide) == 0; }

}  // namespace tuff
