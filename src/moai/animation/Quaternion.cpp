#include "moai/animation/Quaternion.h"

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace tuff {

Vec4 QuaternionFromDegrees(Vec3 degrees) {
  const glm::dvec3 angle = glm::radians(glm::dvec3(degrees));
  const glm::dquat q = glm::angleAxis(angle.x, glm::dvec3(1, 0, 0)) *
                       glm::angleAxis(angle.y, glm::dvec3(0, 1, 0)) *
                       glm::angleAxis(angle.z, glm::dvec3(0, 0, 1));
  return {q.x, q.y, q.z, q.w};
}

Vec3 DegreesFromQuaternion(Vec4 quaternion) {
  const glm::dquat q =
      glm::normalize(glm::dquat(quaternion.w, quaternion.x, quaternion.y, quaternion.z));
  const glm::dvec3 x = q * glm::dvec3(1, 0, 0);
  const glm::dvec3 y = q * glm::dvec3(0, 1, 0);
  const glm::dvec3 z = q * glm::dvec3(0, 0, 1);
  const double pitch = std::asin(std::clamp(z.x, -1.0, 1.0));
  // At a pole the first and last axes coincide, and all of the turn goes to x.
  constexpr double kPole = 1 - 1e-12;
  const glm::dvec3 angle = std::abs(z.x) > kPole
                               ? glm::dvec3(std::atan2(y.z, y.y), pitch, 0)
                               : glm::dvec3(std::atan2(-z.y, z.z), pitch, std::atan2(-y.x, x.x));
  return {glm::degrees(angle)};
}

Vec4 Slerp(Vec4 from, Vec4 to, float fraction) {
  const double angle = std::acos(std::clamp(glm::dot(glm::dvec4(from), glm::dvec4(to)), -1.0, 1.0));
  const double sine = std::sin(angle);
  // Equal or opposite ends have no one arc between them.
  constexpr double kStraight = 1e-3;
  if (sine < kStraight) return from + (to - from) * fraction;
  return from * static_cast<float>(std::sin((1 - fraction) * angle) / sine) +
         to * static_cast<float>(std::sin(fraction * angle) / sine);
}

}  // namespace tuff
