#pragma once

#include <bit>
#include <cstring>

#include "moai/core/Affine3D.h"

// SIMD helpers for the code that runs once for each sprite.
namespace tuff {

inline Float4 ToFloat4(const Vec4& v) { return std::bit_cast<Float4>(v); }
inline Float4 ToFloat4(const Vec3& v) { return Float4{v.x, v.y, v.z, 0}; }

// These two accept unaligned addresses.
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

// A Box in registers. The fourth lanes are unused.
struct BoxCorners {
  static BoxCorners Load(const Box& box) { return {ToFloat4(box.min), ToFloat4(box.max)}; }
  void Store(Box& box) const {
    StoreFloats(&box.min, min);
    StoreFloats(&box.min.z, __builtin_shufflevector(min, max, 2, 4, 5, 6));
  }

  Float4 min;
  Float4 max;
};

// An Affine3D in registers. The fourth lanes are unused.
struct AffineColumns {
  // Load and Store use the same three vectors, which keeps store-to-load forwarding working.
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
