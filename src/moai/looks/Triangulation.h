#pragma once

#include <array>
#include <span>
#include <vector>

#include "moai/core/Math.h"

namespace tuff {

// Positive for a polygon that runs anticlockwise, with y upwards.
double MeasureSignedArea(std::span<const Vec2> polygon);

// Whether two of a polygon's sides pass through each other. Sides that only touch do not count.
bool CrossesItself(std::span<const Vec2> polygon);

// Cuts an anticlockwise polygon, convex or not, into triangles by clipping its ears.
std::vector<std::array<uint32_t, 3>> Triangulate(std::span<const Vec2> polygon);

}  // namespace tuff
