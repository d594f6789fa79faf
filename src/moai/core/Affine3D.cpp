#include "moai/core/Affine3D.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

namespace tuff {

Affine3D Affine3D::Rotation(Vec3 degrees) {
  const SinCos a = SinCosDegrees(degrees.x);
  const SinCos b = SinCosDegrees(degrees.y);
  const Affine3D aboutX{.y = {0, a.cos, a.sin}, .z = {0, -a.sin, a.cos}};
  const Affine3D aboutY{.x = {b.cos, 0, -b.sin}, .z = {b.sin, 0, b.cos}};
  return RotationZ(degrees.z) * aboutY * aboutX;
}

Box Affine3D::TransformBox(const Box& box) const {
  Box image = Box::Around(origin);
  const auto addAxis = [&](Vec3 axis, float from, float to) {
    image.min += glm::min(axis * from, axis * to);
    image.max += glm::max(axis * from, axis * to);
  };
  addAxis(x, box.min.x, box.max.x);
  addAxis(y, box.min.y, box.max.y);
  addAxis(z, box.min.z, box.max.z);
  return image;
}

std::optional<Affine3D> Affine3D::Inverse() const {
  // In double precision, as the determinant of a small scale underflows a float.
  const glm::dvec3 a(x);
  const glm::dvec3 b(y);
  const glm::dvec3 c(z);
  const double determinant = glm::dot(a, glm::cross(b, c));
  if (determinant == 0 || !std::isfinite(determinant)) return std::nullopt;
  const glm::dvec3 row0 = glm::cross(b, c) / determinant;
  const glm::dvec3 row1 = glm::cross(c, a) / determinant;
  const glm::dvec3 row2 = glm::cross(a, b) / determinant;
  const glm::dvec3 back = -glm::dvec3(origin);
  return Affine3D{Vec3(row0.x, row1.x, row2.x), Vec3(row0.y, row1.y, row2.y),
                  Vec3(row0.z, row1.z, row2.z),
                  Vec3(glm::dot(row0, back), glm::dot(row1, back), glm::dot(row2, back))};
}

Vec3 Affine3D::GetAxisLengths() const { return {glm::length(x), glm::length(y), glm::length(z)}; }

glm::mat4 Affine3D::ToMatrix() const {
  return {Vec4(x, 0), Vec4(y, 0), Vec4(z, 0), Vec4(origin, 1)};
}

}  // namespace tuff
