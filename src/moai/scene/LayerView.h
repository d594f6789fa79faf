#pragma once

#include <glm/mat4x4.hpp>

#include "moai/core/Affine3D.h"

class MOAICamera;
class MOAIViewport;

namespace tuff {

// What a layer sees: the maps from the world to its viewport. In double precision, because a
// perspective's far corners are lost in a float's inverse.
class LayerView {
 public:
  // Scripts get the camera of the last step. A frame may show it part of the way there.
  enum class Moment { LastStep, Drawn };

  LayerView(const MOAIViewport& viewport, const MOAICamera* camera, Vec3 parallax, float snap = 0,
            Moment moment = Moment::LastStep);

  const Affine3D& GetView() const { return mView; }
  glm::mat4 GetProjection() const { return {mProjection}; }

  // Viewport points are window pixels, with the depth from -1 to 1 as z.
  Vec3 WorldToViewport(Vec3 point) const;
  glm::dvec3 ViewportToWorld(Vec3 point) const;

  Box GetVolumeBounds() const;
  // False only if the box lies wholly outside one face of the view volume.
  bool MayShow(const Box& box) const;

 private:
  glm::dvec3 Unproject(glm::dvec3 point) const;

  Rect mViewport;
  Affine3D mView;
  glm::dmat4 mProjection{1};
  glm::dmat4 mWorldToClip{1};
  glm::dmat4 mClipToWorld{1};
};

}  // namespace tuff
