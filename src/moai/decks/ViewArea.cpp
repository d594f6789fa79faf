#include <array>

#include "moai/decks/GridPainter.h"

namespace tuff {
namespace {

// A convex polygon that is cut down one half-plane at a time. Under perspective the view's corners
// need not hit the plane at all, so they cannot simply be unprojected.
class ViewPolygon {
 public:
  explicit ViewPolygon(double limit)
      : mCorners{{{-limit, -limit}, {limit, -limit}, {limit, limit}, {-limit, limit}}} {}

  // Keeps the points where line.x * x + line.y * y + line.z >= 0.
  void Cut(const glm::dvec3& line) {
    const auto corners = mCorners;
    const size_t count = std::exchange(mCount, 0);
    const auto side = [&](glm::dvec2 point) {
      return line.x * point.x + line.y * point.y + line.z;
    };
    for (size_t i = 0; i < count; ++i) {
      const glm::dvec2 from = corners[i];
      const glm::dvec2 to = corners[(i + 1) % count];
      const double fromSide = side(from);
      const double toSide = side(to);
      if (fromSide >= 0) Add(from);
      if ((fromSide >= 0) != (toSide >= 0)) {
        Add(from + (to - from) * (fromSide / (fromSide - toSide)));
      }
    }
  }

  std::optional<Rect> GetBounds() const {
    if (mCount == 0) return std::nullopt;
    Rect bounds = Rect::Around(Vec2(mCorners[0]));
    for (size_t i = 1; i < mCount; ++i) bounds.Grow(Vec2(mCorners[i]));
    return bounds;
  }

 private:
  void Add(glm::dvec2 corner) {
    if (mCount < mCorners.size()) mCorners[mCount++] = corner;
  }

  // A cut adds at most one corner; the spare room is for rounding errors.
  std::array<glm::dvec2, 16> mCorners;
  size_t mCount = 4;
};

}  // namespace

std::optional<Rect> FindViewArea(const ClipTransform& modelToClip, double limit) {
  const auto row = [&](int axis) {
    return glm::dvec3(modelToClip.x[axis], modelToClip.y[axis], modelToClip.origin[axis]);
  };
  // A little more than the view volume, so that a plane on its very edge is left to the GPU.
  const glm::dvec3 w = row(3) * (1 + 1e-6);
  ViewPolygon polygon(limit);
  for (int axis = 0; axis < 3; ++axis) {
    polygon.Cut(w + row(axis));
    polygon.Cut(w - row(axis));
  }
  return polygon.GetBounds();
}

}  // namespace tuff
