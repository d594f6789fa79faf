#pragma once

#include <optional>
#include <span>

#include "moai/gfx/Batch.h"

// Turns wide lines into quads, since OpenGL promises no line wider than a pixel.
namespace tuff {

// Returns half of a size in pixels, in clip units along each axis.
inline Vec2 GetReach(float pixels, const Rect& viewport) {
  return {pixels / viewport.Width(), pixels / viewport.Height()};
}

// Returns the corners of a segment in clip space, or nothing if it has no length on screen. Corners
// 0 and 3 are at `from`. As in OpenGL, the width is measured along an axis, not across the line.
inline std::optional<std::array<Float4, 4>> WidenSegment(Float4 from, Float4 to, Vec2 reach) {
  // This form of the direction on screen still holds when one end is behind the eye.
  const Float4 span = to * from[3] - from * to[3];
  const Vec2 along = Vec2(span[0], span[1]) / reach;
  if (!(std::abs(along.x) + std::abs(along.y) > 0)) return std::nullopt;
  const Float4 side = std::abs(along.x) >= std::abs(along.y)
                          ? Float4{0, std::copysign(reach.y, along.x), 0, 0}
                          : Float4{-std::copysign(reach.x, along.y), 0, 0, 0};
  return {{from + side * from[3], to + side * to[3], to - side * to[3], from - side * from[3]}};
}

// False for a script's shader, since only the GPU knows where it puts the vertices.
inline bool NeedsWidening(const Batch& batch) {
  return batch.primitive <= Primitive::Lines && batch.setup.penWidth > 1 &&
         batch.setup.program == 0;
}

// Returns a batch of triangles that covers the lines of the first `count` indices, or of the first
// `count` vertices if there are no indices.
Batch WidenLines(const Batch& lines, const VertexLayout& layout,
                 std::span<const std::byte> vertices, std::span<const uint32_t> indices,
                 size_t count);

}  // namespace tuff
