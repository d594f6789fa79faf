#pragma once

#include "moai/core/Simd.h"

namespace tuff {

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

}  // namespace tuff
