#pragma once

#include <cstdint>
#include <span>

#include "moai/core/Math.h"

namespace tuff {

// Why a glyph's layers cannot be painted.
struct LayerMistake {
  const char* cause;
};

// The rest of an OpenType COLR table, from the start of one of its records. Debian 12's FreeType
// has version 1 of that table turned off, and other builds differ in the units that they give.
// Fields are named by their offsets. Reading past the table's end throws a LayerMistake.
class ColrRecord {
 public:
  // The formats of paints. Each of those from kSolid to kSweep, and from kTransform to kSkewAround,
  // is followed by a variable one that starts with the same fields.
  enum Format : uint32_t {
    kLayers = 1,
    kSolid = 2,
    kLinear = 4,
    kRadial = 6,
    kSweep = 8,
    kOutline = 10,
    kColorGlyph = 11,
    kTransform = 12,
    kTranslate = 14,
    kScale = 16,
    kScaleAround = 18,
    kScaleEvenly = 20,
    kScaleEvenlyAround = 22,
    kRotate = 24,
    kRotateAround = 26,
    kSkew = 28,
    kSkewAround = 30,
    kComposite = 32,
  };

  explicit ColrRecord(std::span<const uint8_t> bytes = {}) : mBytes(bytes) {}

  ColrRecord From(uint64_t offset) const {
    if (offset > mBytes.size()) throw LayerMistake{"its COLR table ends early"};
    return ColrRecord(mBytes.subspan(static_cast<size_t>(offset)));
  }
  uint32_t GetUnsigned(uint64_t offset, size_t size) const {
    From(offset + size);
    uint32_t number = 0;
    for (const uint8_t byte : From(offset).mBytes.first(size)) number = number << 8U | byte;
    return number;
  }
  // The record that a field of `size` bytes points to.
  ColrRecord Follow(uint64_t offset, size_t size) const { return From(GetUnsigned(offset, size)); }

  uint32_t GetFormat() const { return GetUnsigned(0, 1); }
  uint32_t GetFormatAsConstant() const { return GetFormat() & ~1U; }
  // Most paints start with the offset of another paint, or of a colour line.
  ColrRecord GetChild() const { return Follow(1, 3); }
  float GetLength(size_t offset) const { return static_cast<int16_t>(GetUnsigned(offset, 2)); }
  Vec2 GetPoint(size_t offset) const { return {GetLength(offset), GetLength(offset + 2)}; }
  float GetFraction(size_t offset) const { return GetLength(offset) / 16384; }
  float GetFixed(size_t offset) const {
    return static_cast<float>(static_cast<int32_t>(GetUnsigned(offset, 4))) / 65536;
  }

 private:
  std::span<const uint8_t> mBytes;
};

}  // namespace tuff
