#pragma once

#include <vector>

#include "moai/core/Affine3D.h"

class MOAIProp;

// Collects the line segments, such as floors and walls, that props have near a rectangle. See
// MOAIPartition::GatherSurfaces.
class MOAISurfaceSampler2D {
 public:
  // In world space.
  struct Surface {
    tuff::Vec2 from;
    tuff::Vec2 to;
    MOAIProp* prop;
  };

  explicit MOAISurfaceSampler2D(const tuff::Rect& worldArea) : mArea(worldArea.Sorted()) {}

  const tuff::Rect& GetArea() const { return mArea; }
  const std::vector<Surface>& GetSurfaces() const { return mSurfaces; }

  // Says whose surfaces come next. The partition calls it before each prop's GatherSurfaces.
  void SetSource(MOAIProp* prop, const tuff::Affine3D& modelToWorld) {
    mProp = prop;
    mModelToWorld = modelToWorld;
  }

  // In the source's model space. The segment is kept if its bounding box touches the area.
  void AddSurface(tuff::Vec2 from, tuff::Vec2 to) {
    const Surface surface{mModelToWorld.TransformPoint(from), mModelToWorld.TransformPoint(to),
                          mProp};
    tuff::Rect bounds = tuff::Rect::Around(surface.from);
    bounds.Grow(surface.to);
    if (bounds.Touches(mArea)) mSurfaces.push_back(surface);
  }

 private:
  tuff::Rect mArea;
  tuff::Affine3D mModelToWorld;
  MOAIProp* mProp = nullptr;
  std::vector<Surface> mSurfaces;
};
