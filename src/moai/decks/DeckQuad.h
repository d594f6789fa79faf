#pragma once

#include "moai/gfx/TexturedQuad.h"
#include "moai/grids/TileFlags.h"

namespace tuff {

inline Rect BoundsOf(const TexturedQuad::Corners& corners) {
  Rect bounds = Rect::Around(corners[0]);
  for (const Vec2 corner : corners) bounds.Grow(corner);
  return bounds;
}

// An item that is one quad, ready to be drawn and measured.
struct alignas(16) DeckQuad {
  static constexpr Rect kUnitRect{-0.5f, -0.5f, 0.5f, 0.5f};
  static constexpr Rect kUprightUVRect{0, 1, 1, 0};

  void SetPositions(const TexturedQuad::Corners& corners) {
    quad.positions = corners;
    bounds = BoundsOf(corners);
  }

  TexturedQuad quad = TexturedQuad::Of(kUnitRect, kUprightUVRect);
  Rect bounds = kUnitRect;
};

// Returns -1 along each axis that the index flips, and 1 along the other.
inline Vec2 FlipScale(uint32_t index) {
  return {(index & kTileXFlip) != 0 ? -1 : 1, (index & kTileYFlip) != 0 ? -1 : 1};
}

// Mirrors about the deck's origin; a sorted box stays sorted. Subtracting avoids a negative zero.
inline Box FlipBox(const Box& box, uint32_t index) {
  Box flipped = box;
  if ((index & kTileXFlip) != 0) {
    flipped.min.x = 0 - box.max.x;
    flipped.max.x = 0 - box.min.x;
  }
  if ((index & kTileYFlip) != 0) {
    flipped.min.y = 0 - box.max.y;
    flipped.max.y = 0 - box.min.y;
  }
  return flipped;
}

}  // namespace tuff
