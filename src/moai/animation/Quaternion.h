#pragma once

#include "moai/core/Math.h"

// Rotations as quaternions (x, y, z, w), where q = qx * qy * qz.
namespace tuff {

Vec4 QuaternionFromDegrees(Vec3 degrees);
// y comes back within 90 degrees of 0, and x and z within 180.
Vec3 DegreesFromQuaternion(Vec4 quaternion);
// Interpolates along the arc as given, which need not be the shorter one.
Vec4 Slerp(Vec4 from, Vec4 to, float fraction);

}  // namespace tuff
