#pragma once

#include <span>

#include "moai/core/Bounds.h"

// Untextured drawing through USDrawBuffer, in the space of its world matrix and with its pen.
// Shaders get the position in slot 1 and the colour in slot 2, as ShaderPreset::Line expects.
namespace tuff::shapes {

constexpr uint32_t kDefaultCircleSteps = 64;

TUFF_API void DrawLine(Vec3 from, Vec3 to);
TUFF_API void DrawLine(Vec2 from, Vec2 to);
TUFF_API void DrawLineStrip(std::span<const Vec2> points);
TUFF_API void DrawLineLoop(std::span<const Vec2> points);
TUFF_API void DrawPoints(std::span<const Vec2> points);
TUFF_API void FillFan(std::span<const Vec2> points);

TUFF_API void DrawRect(const Rect& rect);
TUFF_API void FillRect(const Rect& rect);
TUFF_API void DrawEllipse(Vec2 center, Vec2 radii, uint32_t steps = kDefaultCircleSteps);
TUFF_API void FillEllipse(Vec2 center, Vec2 radii, uint32_t steps = kDefaultCircleSteps);
TUFF_API void DrawBoxOutline(const Box& box);
// The line through the point, in both directions, cut to the view as if there were no world matrix.
TUFF_API void DrawRay(Vec2 point, Vec2 direction);

}  // namespace tuff::shapes
