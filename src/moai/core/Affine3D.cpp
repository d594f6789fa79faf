#include "moai/core/Affine3D.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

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
  // Uses double precision, since the determinant of a small scale underflows a float.
  const glm::dmat3 axes(x, y, z);
  const double determinant = glm::determinant(axes);
  if (determinant == 0 || !std::isfinite(determinant)) return std::nullopt;
  const glm::dmat3 inverse = glm::inverse(axes);
  return Affine3D{Vec3(inverse[0]), Vec3(inverse[1]), Vec3(inverse[2]),
                  Vec3(inverse * -glm::dvec3(origin))};
}

Vec3 Affine3D::GetAxisLengths() const { return {glm::length(x), glm::length(y), glm::length(z)}; }

glm::mat4 Affine3D::ToMatrix() const {
  return {Vec4(x, 0), Vec4(y, 0), Vec4(z, 0), Vec4(origin, 1)};
}

}  // namespace tuff
