#pragma once

#include "moai/gfx/USDrawBuffer.h"

namespace tuff {

// How the target's pixels lie in the space of USDrawBuffer's world matrix.
struct PixelGrid {
  static PixelGrid OfDrawBuffer() {
    const USDrawBuffer& buffer = USDrawBuffer::Get();
    const ClipTransform& clip = buffer.GetModelToClip();
    const Rect& viewport = buffer.GetState().viewport;
    const Vec2 half = Vec2(viewport.Width(), viewport.Height()) / (2 * clip.origin[3]);
    const auto inPixels = [&](const Float4& column) { return Vec2(column[0], column[1]) * half; };
    const Vec2 x = inPixels(clip.x);
    const Vec2 y = inPixels(clip.y);
    const bool isUpright =
        x.y == 0 && y.x == 0 && x.x != 0 && y.y != 0 && clip.x[3] == 0 && clip.y[3] == 0;
    const float density = y.x == 0 ? std::abs(y.y) : std::hypot(y.x, y.y);
    return {density, isUpright, {x.x, y.y}, inPixels(clip.origin) + half * clip.origin[3]};
  }

  // The nearest corner of a pixel, for a grid that is upright.
  Vec2 Snap(Vec2 point) const {
    const Vec2 pixel = point * scale + origin;
    return (Vec2(std::floor(pixel.x + 0.5f), std::floor(pixel.y + 0.5f)) - origin) / scale;
  }

  float density;  // Pixels to a unit.
  bool isUpright;
  Vec2 scale;
  Vec2 origin;
};

}  // namespace tuff
