#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tuff {

// The CRC-32 that zip files use. `before` is the result for the bytes that came earlier.
uint32_t Crc32(std::span<const std::byte> bytes, uint32_t before = 0);
inline uint32_t Crc32(std::string_view text, uint32_t before = 0) {
  return Crc32(std::as_bytes(std::span(text)), before);
}

}  // namespace tuff
