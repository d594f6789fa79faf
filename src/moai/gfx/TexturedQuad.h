#pragma once

#include <array>

#include "moai/core/Bounds.h"

namespace tuff {

// Corners in the order left top, right top, right bottom, left bottom. The triangles are corners
// 0-3-2 and 0-2-1.
struct TexturedQuad {
  using Corners = std::array<Vec2, 4>;

  static Corners CornersOf(const Rect& rect) {
    return {Vec2(rect.xMin, rect.yMax), Vec2(rect.xMax, rect.yMax), Vec2(rect.xMax, rect.yMin),
            Vec2(rect.xMin, rect.yMin)};
  }
  // The rectangles are not sorted, so reversing a pair mirrors the picture.
  static TexturedQuad Of(const Rect& rect, const Rect& uvRect) {
    return {CornersOf(rect), CornersOf(uvRect)};
  }

  Corners positions;
  Corners uvs;
};

}  // namespace tuff
