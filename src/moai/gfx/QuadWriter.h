#pragma once

#include <cstring>

#include "moai/core/Affine3D.h"
#include "moai/gfx/TexturedQuad.h"

namespace tuff {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = int32_t __attribute__((vector_size(16)));

inline Float4 ToFloat4(const Vec4& v) { return Float4{v.x, v.y, v.z, v.w}; }

// PackColor on all four channels at once.
inline uint32_t PackColor(Float4 color) {
  using Byte4 = uint8_t __attribute__((vector_size(4)));
  constexpr Float4 kZero{0, 0, 0, 0};
  constexpr Float4 kOne{1, 1, 1, 1};
  color = color > kZero ? color : kZero;
  color = color < kOne ? color : kOne;
  const Byte4 bytes = __builtin_convertvector(__builtin_convertvector(color * 255.f, Int4), Byte4);
  uint32_t packed = 0;
  std::memcpy(&packed, &bytes, sizeof packed);
  return packed;
}

// What everything but a mesh is drawn from.
struct BatchVertex {
  Float4 position;  // In clip space.
  Int4 surface;     // u and v as floats, the packed colour, and the batch's texture slot.
};

// A 4 x 4 matrix that ends in clip space, by column.
struct ClipTransform {
  Float4 x{1, 0, 0, 0};
  Float4 y{0, 1, 0, 0};
  Float4 z{0, 0, 1, 0};
  Float4 origin{0, 0, 0, 1};

  Float4 TransformVector(Vec2 v) const { return x * v.x + y * v.y; }
  Float4 TransformVector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Float4 TransformPoint(Vec2 point) const { return TransformVector(point) + origin; }
  Float4 TransformPoint(Vec3 point) const { return TransformVector(point) + origin; }

  // Applies `inner` first.
  ClipTransform operator*(const Affine3D& inner) const {
    return {TransformVector(inner.x), TransformVector(inner.y), TransformVector(inner.z),
            TransformPoint(inner.origin)};
  }
};

// Writes quads into room that USDrawBuffer has reserved. It is a value, so that a loop can keep it
// in registers.
class QuadWriter {
 public:
  QuadWriter(const ClipTransform& toClip, BatchVertex* cursor, int32_t textureSlot)
      : mToClip(toClip), mCursor(cursor), mTextureSlot(textureSlot) {}

  // The quad as it is.
  void Write(const TexturedQuad& quad, uint32_t color) {
    WriteInClipSpace(quad, mToClip.x, mToClip.y, mToClip.origin, color);
  }

  // The quad with its axes and origin placed; `Vec` is Vec2 or Vec3.
  template <class Vec>
  void Write(const TexturedQuad& quad, Vec xAxis, Vec yAxis, Vec origin, uint32_t color) {
    WriteInClipSpace(quad, mToClip.TransformVector(xAxis), mToClip.TransformVector(yAxis),
                     mToClip.TransformPoint(origin), color);
  }

  BatchVertex* GetCursor() const { return mCursor; }

 private:
  void WriteInClipSpace(const TexturedQuad& quad, Float4 x, Float4 y, Float4 origin,
                        uint32_t color) {
    const Int4 shared{static_cast<int32_t>(color), mTextureSlot, 0, 0};
#pragma GCC unroll 2
    for (size_t corner = 0; corner < 4; corner += 2) {
      Float4 xy;
      Int4 uv;
      std::memcpy(&xy, &quad.positions[corner], sizeof xy);
      std::memcpy(&uv, &quad.uvs[corner], sizeof uv);
      mCursor[corner].position = x * xy[0] + y * xy[1] + origin;
      mCursor[corner].surface = __builtin_shufflevector(uv, shared, 0, 1, 4, 5);
      mCursor[corner + 1].position = x * xy[2] + y * xy[3] + origin;
      mCursor[corner + 1].surface = __builtin_shufflevector(uv, shared, 2, 3, 4, 5);
    }
    mCursor += 4;
  }

  ClipTransform mToClip;
  BatchVertex* mCursor;
  int32_t mTextureSlot;
};

}  // namespace tuff
