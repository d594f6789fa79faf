#include "moai/scene/LayerView.h"

#include <glm/matrix.hpp>

#include "moai/scene/MOAICamera.h"
#include "moai/scene/MOAIViewport.h"

namespace tuff {
namespace {

glm::dmat4 ProjectionOf(const MOAIViewport& viewport, const MOAICamera* camera) {
  const glm::dvec2 size(viewport.GetSize());
  const glm::dvec2 scale(viewport.GetPixelsPerUnit());
  glm::dmat4 lens(1);
  lens[0].x = 2 * scale.x / size.x;
  lens[1].y = 2 * scale.y / size.y;
  lens[2].z = -1;
  if (camera) {
    const double nearZ = camera->GetLens().nearPlane;
    const double farZ = camera->GetLens().farPlane;
    if (camera->GetLens().orthographic) {
      lens[2].z = -2 / (farZ - nearZ);
      lens[3].z = -(farZ + nearZ) / (farZ - nearZ);
    } else {
      const double focalLength = camera->GetLens().GetFocalLength();
      lens[0].x = focalLength * scale.x;
      lens[1].y = focalLength * scale.y * size.x / size.y;
      lens[2] = {0, 0, -(farZ + nearZ) / (farZ - nearZ), -1};
      lens[3] = {0, 0, -2 * farZ * nearZ / (farZ - nearZ), 0};
    }
  }
  const Affine3D offset = Affine3D::Translation(Vec3(viewport.GetOffset(), 0));
  return glm::dmat4(offset.ToMatrix()) * lens *
         glm::dmat4(Affine3D::RotationZ(-viewport.GetRotation()).ToMatrix());
}

}  // namespace

LayerView::LayerView(const MOAIViewport& viewport, const MOAICamera* camera, Vec3 parallax,
                     float snap, Moment moment)
    : mViewport(viewport.GetRect().Sorted()), mProjection(ProjectionOf(viewport, camera)) {
  if (camera) {
    const Affine3D world =
        moment == Moment::Drawn ? camera->GetDrawnMtx() : camera->GetLocalToWorldMtx();
    mView = world.Inverse().value_or(world);
    mView.origin *= parallax;
  }
  if (snap != 0) {
    // Snaps the view's edge, since the centre of a view of odd size is in the middle of a pixel.
    const Vec2 half =
        viewport.GetSize() / viewport.GetPixelsPerUnit() * (1.f + viewport.GetOffset()) / 2.f;
    for (int axis = 0; axis < 2; ++axis) {
      mView.origin[axis] =
          std::ceil((mView.origin[axis] + half[axis]) / snap - 0.5f) * snap - half[axis];
    }
  }
  mWorldToClip = mProjection * glm::dmat4(mView.ToMatrix());
  mClipToWorld = glm::inverse(mWorldToClip);
}

Vec3 LayerView::WorldToViewport(Vec3 point) const {
  const glm::dvec4 clip = mWorldToClip * glm::dvec4(point, 1);
  const glm::dvec3 device = glm::dvec3(clip) / clip.w;
  return {mViewport.xMin + mViewport.Width() * (1 + device.x) / 2,
          mViewport.yMin + mViewport.Height() * (1 - device.y) / 2, device.z};
}

glm::dvec3 LayerView::ViewportToWorld(Vec3 point) const {
  return Unproject({2.0 * (point.x - mViewport.xMin) / mViewport.Width() - 1,
                    1 - 2.0 * (point.y - mViewport.yMin) / mViewport.Height(), point.z});
}

glm::dvec3 LayerView::Unproject(glm::dvec3 point) const {
  const glm::dvec4 world = mClipToWorld * glm::dvec4(point, 1);
  return glm::dvec3(world) / world.w;
}

Box LayerView::GetVolumeBounds() const {
  Box bounds = Box::Around(Unproject({-1, -1, -1}));
  for (const double x : {-1, 1}) {
    for (const double y : {-1, 1}) {
      for (const double z : {-1, 1}) bounds.Grow(Unproject({x, y, z}));
    }
  }
  return bounds;
}

bool LayerView::MayShow(const Box& box) const {
  const glm::dmat4 rows = glm::transpose(mWorldToClip);
  for (int axis = 0; axis < 3; ++axis) {
    for (const glm::dvec4& face : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
      const glm::dvec4 innermost(face.x > 0 ? box.max.x : box.min.x,
                                 face.y > 0 ? box.max.y : box.min.y,
                                 face.z > 0 ? box.max.z : box.min.z, 1);
      if (glm::dot(face, innermost) < 0) return false;
    }
  }
  return true;
}

}  // namespace tuff
