#include "moai/looks/Triangulation.h"

#include <numeric>

namespace tuff {
namespace {

// Positive if the way from a over b to c turns left.
double TurnOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

}  // namespace

double MeasureSignedArea(std::span<const Vec2> polygon) {
  double area = 0;
  for (size_t i = 2; i < polygon.size(); ++i)
    area += TurnOf(polygon[0], polygon[i - 1], polygon[i]);
  return area / 2;
}

bool CrossesItself(std::span<const Vec2> polygon) {
  const auto parts = [](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return TurnOf(a, b, c) * TurnOf(a, b, d) < 0;
  };
  for (size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i];
    const Vec2 b = polygon[(i + 1) % polygon.size()];
    for (size_t j = 1; j < i; ++j) {
      if (parts(a, b, polygon[j - 1], polygon[j]) && parts(polygon[j - 1], polygon[j], a, b))
        return true;
    }
  }
  return false;
}

std::vector<std::array<uint32_t, 3>> Triangulate(std::span<const Vec2> polygon) {
  std::vector<uint32_t> left(polygon.size());
  std::iota(left.begin(), left.end(), 0);
  const auto triangleAt = [&](size_t place) {
    return std::array{left[(place + left.size() - 1) % left.size()], left[place],
                      left[(place + 1) % left.size()]};
  };
  // Only a corner that does not turn left can lie in an ear, and none becomes such a corner later.
  std::vector<uint32_t> dents;
  const auto isDent = [&](size_t place) {
    const auto [a, b, c] = triangleAt(place);
    return TurnOf(polygon[a], polygon[b], polygon[c]) <= 0;
  };
  for (size_t place = 0; place < left.size(); ++place) {
    if (isDent(place)) dents.push_back(left[place]);
  }
  const auto isEar = [&](Vec2 a, Vec2 b, Vec2 c) {
    const double turn = TurnOf(a, b, c);
    if (turn <= 0) return turn == 0;
    return std::none_of(dents.begin(), dents.end(), [&](uint32_t dent) {
      const Vec2 point = polygon[dent];
      return TurnOf(a, b, point) >= 0 && TurnOf(b, c, point) >= 0 && TurnOf(c, a, point) >= 0 &&
             point != a && point != b && point != c;
    });
  };

  std::vector<std::array<uint32_t, 3>> triangles;
  for (size_t place = 0, misses = 0; left.size() >= 3 && misses < left.size();) {
    const std::array<uint32_t, 3> triangle = triangleAt(place);
    if (isEar(polygon[triangle[0]], polygon[triangle[1]], polygon[triangle[2]])) {
      triangles.push_back(triangle);
      left.erase(left.begin() + static_cast<ptrdiff_t>(place));
      std::erase(dents, triangle[1]);
      misses = 0;
    } else {
      ++misses;
    }
    // Passing over the next corner keeps the triangles from becoming a fan of slivers.
    place = (place + 1) % left.size();
  }
  return triangles;
}

}  // namespace tuff
