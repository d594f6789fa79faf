#pragma once

#include "moai/core/Simd.h"
#include "moai/gfx/RenderState.h"

class MOAIDeck;

namespace tuff {

// What sorting and drawing need of a prop, in one cache line. The prop writes it whenever any of it
// changes, so a layer draws plain sprites without reading the props themselves.
struct alignas(64) Sprite {
  // Each store spills into the next member, so their order matters.
  void SetPose(const AffineColumns& world, const Color& finalColor) {
    StoreFloats(&xAxis, world.x);
    StoreFloats(&yAxis, world.y);
    StoreFloats(&origin, world.origin);
    color = PackColor(ToFloat4(finalColor));
  }

  Vec3 xAxis{0};
  Vec3 yAxis{0};
  Vec3 origin{0};
  uint32_t color = 0;
  // Null if the prop must draw itself. It may dangle, so it is only compared, never followed.
  const MOAIDeck* deck = nullptr;
  uint32_t index = 0;  // With the hide flag if the prop is hidden.
  RenderState renderState;
  int32_t priority = 0;
};

}  // namespace tuff
