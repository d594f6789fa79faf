#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "moai/core/Affine3D.h"

// Four lanes at a time, through the compiler's portable vector types, for what runs for each
// sprite.
namespace tuff {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = int32_t __attribute__((vector_size(16)));

inline Float4 ToFloat4(const Vec4& v) { return std::bit_cast<Float4>(v); }
inline Float4 ToFloat4(const Vec3& v) { return Float4{v.x, v.y, v.z, 0}; }
inline Vec3 ToVec3(Float4 v) { return {v[0], v[1], v[2]}; }

inline Float4 Min(Float4 a, Float4 b) { return a < b ? a : b; }
inline Float4 Max(Float4 a, Float4 b) { return a > b ? a : b; }

// At any alignment.
inline Float4 LoadFloats(const void* from) {
  Float4 lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}
inline void StoreFloats(void* to, Float4 lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// Bit i is set if lane i of a comparison holds.
inline unsigned LaneBits(Int4 comparison) {
#ifdef __SSE2__
  return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Float4>(comparison)));
#else
  const Int4 bits = comparison & Int4{1, 2, 4, 8};
  return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

// A Box in registers. The fourth lanes mean nothing.
struct BoxCorners {
  static BoxCorners Load(const Box& box) { return {ToFloat4(box.min), ToFloat4(box.max)}; }
  void Store(Box& box) const {
    StoreFloats(&box.min, min);
    StoreFloats(&box.min.z, __builtin_shufflevector(min, max, 2, 4, 5, 6));
  }

  Float4 min;
  Float4 max;
};

// PackColor on all four channels at once.
inline uint32_t PackColor(Float4 color) {
  const Int4 bytes =
      __builtin_convertvector(Min(Max(color, Float4{}), Float4{1, 1, 1, 1}) * 255.f, Int4);
#ifdef __SSE2__
  // Compilers narrow a generic vector one lane at a time.
  const auto words = __builtin_ia32_packssdw128(bytes, bytes);
  return static_cast<uint32_t>(std::bit_cast<Int4>(__builtin_ia32_packuswb128(words, words))[0]);
#else
  using Byte4 = uint8_t __attribute__((vector_size(4)));
  return std::bit_cast<uint32_t>(__builtin_convertvector(bytes, Byte4));
#endif
}

// An Affine3D in registers. The fourth lanes mean nothing.
struct AffineColumns {
  // Whole, adjacent vectors both ways, so that a load can be served by the store just before it.
  static AffineColumns Load(const Affine3D& matrix) {
    const Float4 a = LoadFloats(&matrix.x.x);
    const Float4 b = LoadFloats(&matrix.y.y);
    const Float4 c = LoadFloats(&matrix.z.z);
    return {a, __builtin_shufflevector(a, b, 3, 4, 5, 5), __builtin_shufflevector(b, c, 2, 3, 4, 4),
            __builtin_shufflevector(c, c, 1, 2, 3, 3)};
  }
  void Store(Affine3D& matrix) const {
    StoreFloats(&matrix.x.x, __builtin_shufflevector(x, y, 0, 1, 2, 4));
    StoreFloats(&matrix.y.y, __builtin_shufflevector(y, z, 1, 2, 4, 5));
    StoreFloats(&matrix.z.z, __builtin_shufflevector(z, origin, 2, 4, 5, 6));
  }

  Float4 x;
  Float4 y;
  Float4 z;
  Float4 origin;
};

}  // namespace tuff
