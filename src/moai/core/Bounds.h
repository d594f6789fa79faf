#pragma once

#include "moai/core/Math.h"

namespace tuff {

// Two opposite corners. Scripts may give them in any order, and some calls keep that order.
struct Rect {
  float xMin = 0;
  float yMin = 0;
  float xMax = 0;
  float yMax = 0;

  static Rect Around(Vec2 point) { return {point.x, point.y, point.x, point.y}; }

  float Width() const { return std::abs(xMax - xMin); }
  float Height() const { return std::abs(yMax - yMin); }
  Vec2 Center() const { return {(xMin + xMax) / 2, (yMin + yMax) / 2}; }
  Rect Sorted() const {
    return {std::min(xMin, xMax), std::min(yMin, yMax), std::max(xMin, xMax), std::max(yMin, yMax)};
  }

  // The methods below need sorted corners. Edges count as inside.
  void Grow(Vec2 point) { Grow(Around(point)); }
  void Grow(const Rect& other) {
    *this = {std::min(xMin, other.xMin), std::min(yMin, other.yMin), std::max(xMax, other.xMax),
             std::max(yMax, other.yMax)};
  }
  bool Touches(const Rect& other) const {
    return xMin <= other.xMax && xMax >= other.xMin && yMin <= other.yMax && yMax >= other.yMin;
  }
  // The result has no area if the two do not overlap.
  Rect Clipped(const Rect& to) const {
    const auto x = [&](float value) { return std::min(std::max(value, to.xMin), to.xMax); };
    const auto y = [&](float value) { return std::min(std::max(value, to.yMin), to.yMax); };
    return {x(xMin), y(yMin), x(xMax), y(yMax)};
  }

  bool operator==(const Rect&) const = default;
};

// A Rect in three dimensions.
struct Box {
  Vec3 min{0};
  Vec3 max{0};

  static Box Around(Vec3 point) { return {point, point}; }
  static Box Of(const Rect& rect) { return {{rect.xMin, rect.yMin, 0}, {rect.xMax, rect.yMax, 0}}; }

  Rect GetRect() const { return {min.x, min.y, max.x, max.y}; }
  Vec3 Center() const { return (min + max) * 0.5f; }
  Box Sorted() const {
    Box box = Around(min);
    box.Grow(max);
    return box;
  }

  void Grow(Vec3 point) {
    min = {std::min(min.x, point.x), std::min(min.y, point.y), std::min(min.z, point.z)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y), std::max(max.z, point.z)};
  }
  bool Touches(const Box& other) const {
    return GetRect().Touches(other.GetRect()) && min.z <= other.max.z && max.z >= other.min.z;
  }
  bool IsFinite() const {
    const Vec3 zero = min * 0.f + max * 0.f;  // NaN where either is not finite.
    return zero.x + zero.y + zero.z == 0;
  }
};

}  // namespace tuff

template <>
struct USLuaPusher<tuff::Rect> : USLuaFlatPusher<tuff::Rect> {
  static constexpr USLuaType kType = USLuaType::Named("number", 4);
  static auto Flatten(const tuff::Rect& rect) {
    return std::array{rect.xMin, rect.yMin, rect.xMax, rect.yMax};
  }
};

template <>
struct USLuaPusher<tuff::Box> : USLuaFlatPusher<tuff::Box> {
  static constexpr USLuaType kType = USLuaType::Named("number", 6);
  static auto Flatten(const tuff::Box& box) { return std::pair(box.min, box.max); }
};
