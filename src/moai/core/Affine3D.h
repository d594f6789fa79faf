#pragma once

#include <glm/fwd.hpp>
#include <optional>

#include "moai/core/Bounds.h"

namespace tuff {

// An affine map for column vectors, as the images of the three axes and of the origin.
struct TUFF_API Affine3D {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin{0};

  static Affine3D Translation(Vec3 offset) { return {.origin = offset}; }
  static Affine3D Scale(Vec3 scale) { return {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}}; }
  static Affine3D RotationZ(float degrees) {
    const SinCos turn = SinCosDegrees(degrees);
    return {{turn.cos, turn.sin, 0}, {-turn.sin, turn.cos, 0}};
  }
  // Rotates about x, then y, then z.
  static Affine3D Rotation(Vec3 degrees);

  Vec3 TransformVector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 TransformPoint(Vec3 point) const { return TransformVector(point) + origin; }
  Vec2 TransformPoint(Vec2 point) const {
    return Vec2(x) * point.x + Vec2(y) * point.y + Vec2(origin);
  }

  // Returns the sorted bounds of the transformed box. The argument need not be sorted.
  Box TransformBox(const Box& box) const;
  Rect TransformRect(const Rect& rect) const { return TransformBox(Box::Of(rect)).GetRect(); }

  // Applies `inner` first.
  Affine3D operator*(const Affine3D& inner) const {
    return {TransformVector(inner.x), TransformVector(inner.y), TransformVector(inner.z),
            TransformPoint(inner.origin)};
  }

  // Returns nothing if the map is singular or not finite.
  std::optional<Affine3D> Inverse() const;
  Vec3 GetAxisLengths() const;
  glm::mat4 ToMatrix() const;
};

}  // namespace tuff
