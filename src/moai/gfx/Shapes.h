#pragma once

#include <span>

#include "moai/core/Bounds.h"

// Untextured drawing through USDrawBuffer, in the space of its world matrix and with its pen.
// Shaders get the position in slot 1 and the colour in slot 2, as ShaderPreset::Line expects.
namespace tuff::shapes {

constexpr uint32_t kDefaultCircleSteps = 64;

void DrawLine(Vec3 from, Vec3 to);
void DrawLine(Vec2 from, Vec2 to);
void DrawLineStrip(std::span<const Vec2> points);
void DrawLineLoop(std::span<const Vec2> points);
void DrawPoints(std::span<const Vec2> points);
void FillFan(std::span<const Vec2> points);

void DrawRect(const Rect& rect);
void FillRect(const Rect& rect);
void DrawEllipse(Vec2 center, Vec2 radii, uint32_t steps = kDefaultCircleSteps);
void FillEllipse(Vec2 center, Vec2 radii, uint32_t steps = kDefaultCircleSteps);
void DrawBoxOutline(const Box& box);
// The line through the point, in both directions, cut to the view as if there were no world matrix.
void DrawRay(Vec2 point, Vec2 direction);

}  // namespace tuff::shapes
