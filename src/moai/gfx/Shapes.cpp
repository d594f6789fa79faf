#include "moai/gfx/Shapes.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/WideLines.h"

namespace tuff::shapes {
namespace {

// Writes points, segments and triangles that are already in clip space.
class ShapeWriter {
 public:
  template <class Vec>
  Float4 ToClip(Vec point) const {
    return mBuffer.GetModelToClip().TransformPoint(point);
  }

  void Segment(Float4 from, Float4 to) {
    const float width = mBuffer.GetState().penWidth;
    if (!(width > 1)) return Add(BatchKind::ThinLines, {from, to});
    if (const auto corners = WidenSegment(from, to, GetReach(width, mBuffer.GetState().viewport))) {
      Add(BatchKind::Strokes, {(*corners)[0], (*corners)[1], (*corners)[2], (*corners)[3]});
    }
  }

  void Point(Float4 center) {
    const DrawingState& state = mBuffer.GetState();
    const Vec2 reach = GetReach(std::max(1.f, state.pointSize), state.viewport) * center[3];
    const Float4 x{reach.x, 0, 0, 0};
    const Float4 y{0, reach.y, 0, 0};
    Add(BatchKind::Strokes, {center - x + y, center + x + y, center + x - y, center - x - y});
  }

  template <class PointAt>
  void Outline(size_t count, bool closed, PointAt pointAt) {
    if (count < 2) return;
    const Float4 first = ToClip(pointAt(0));
    Float4 previous = first;
    for (size_t i = 1; i < count; ++i) {
      const Float4 next = ToClip(pointAt(i));
      Segment(previous, next);
      previous = next;
    }
    if (closed) Segment(previous, first);
  }

  // Each quad is two triangles of the fan.
  template <class PointAt>
  void Fan(size_t count, PointAt pointAt) {
    if (count < 3) return;
    const Float4 apex = ToClip(pointAt(0));
    Float4 previous = ToClip(pointAt(1));
    for (size_t i = 2; i < count; i += 2) {
      const Float4 middle = ToClip(pointAt(i));
      const Float4 next = i + 1 < count ? ToClip(pointAt(i + 1)) : middle;
      Add(BatchKind::Fills, {apex, next, middle, previous});
      previous = next;
    }
  }

 private:
  void Add(BatchKind kind, std::initializer_list<Float4> positions) {
    BatchVertex* vertex = mBuffer.AddShape(kind);
    for (const Float4 position : positions) {
      *vertex++ = {position, Vec2(0), mBuffer.GetVertexColor()};
    }
  }

  USDrawBuffer& mBuffer = USDrawBuffer::Get();
};

auto PointsOf(std::span<const Vec2> points) {
  return [points](size_t i) { return points[i]; };
}

Vec2 FindCircleCorner(size_t corner, uint32_t steps) {
  const SinCos turn = SinCosDegrees(360.f * static_cast<float>(corner) / static_cast<float>(steps));
  return {turn.sin, turn.cos};
}

// The corners of a unit circle, for each number of steps that is in common use.
struct UnitCircles : Service<UnitCircles> {
  std::array<std::vector<Vec2>, 129> bySteps;
};

auto EllipseCorners(Vec2 center, Vec2 radii, uint32_t steps) {
  auto& circles = UnitCircles::Get().bySteps;
  const Vec2* known = nullptr;
  if (steps < circles.size()) {
    std::vector<Vec2>& circle = circles[steps];
    while (circle.size() < steps) circle.push_back(FindCircleCorner(circle.size(), steps));
    known = circle.data();
  }
  return [=](size_t corner) {
    return center - radii * (known ? known[corner] : FindCircleCorner(corner, steps));
  };
}

std::array<Vec2, 4> RectOutline(const Rect& rect) {
  return {Vec2(rect.xMin, rect.yMin), Vec2(rect.xMax, rect.yMin), Vec2(rect.xMax, rect.yMax),
          Vec2(rect.xMin, rect.yMax)};
}

}  // namespace

void DrawLine(Vec3 from, Vec3 to) {
  ShapeWriter writer;
  writer.Segment(writer.ToClip(from), writer.ToClip(to));
}

void DrawLine(Vec2 from, Vec2 to) { DrawLine(Vec3(from, 0), Vec3(to, 0)); }

void DrawLineStrip(std::span<const Vec2> points) {
  ShapeWriter().Outline(points.size(), false, PointsOf(points));
}

void DrawLineLoop(std::span<const Vec2> points) {
  ShapeWriter().Outline(points.size(), true, PointsOf(points));
}

void DrawPoints(std::span<const Vec2> points) {
  ShapeWriter writer;
  for (const Vec2 point : points) writer.Point(writer.ToClip(point));
}

void FillFan(std::span<const Vec2> points) { ShapeWriter().Fan(points.size(), PointsOf(points)); }

void DrawRect(const Rect& rect) { DrawLineLoop(RectOutline(rect)); }

void FillRect(const Rect& rect) { FillFan(RectOutline(rect)); }

void DrawEllipse(Vec2 center, Vec2 radii, uint32_t steps) {
  ShapeWriter().Outline(steps, true, EllipseCorners(center, radii, steps));
}

void FillEllipse(Vec2 center, Vec2 radii, uint32_t steps) {
  ShapeWriter().Fan(steps, EllipseCorners(center, radii, steps));
}

void DrawBoxOutline(const Box& box) {
  const std::array<Vec2, 4> corners = RectOutline(box.GetRect());
  const auto drawFace = [&](float z) {
    ShapeWriter().Outline(4, true, [&](size_t i) { return Vec3(corners[i], z); });
  };
  drawFace(box.min.z);
  if (box.max.z == box.min.z) return;
  drawFace(box.max.z);
  for (const Vec2 corner : corners) DrawLine(Vec3(corner, box.min.z), Vec3(corner, box.max.z));
}

void DrawRay(Vec2 point, Vec2 direction) {
  const ClipTransform& toClip = USDrawBuffer::Get().GetWorldToClip();
  const Float4 start = toClip.TransformPoint(point);
  const Float4 step = toClip.TransformVector(direction);

  // Each side of the view limits t in point + t * direction, by w + x >= 0 and the like.
  float first = -INFINITY;
  float last = INFINITY;
  for (const int axis : {0, 1}) {
    for (const float sign : {-1.f, 1.f}) {
      const float distance = start[3] + sign * start[axis];
      const float rate = step[3] + sign * step[axis];
      if (rate > 0) first = std::max(first, -distance / rate);
      if (rate < 0) last = std::min(last, -distance / rate);
      if (rate == 0 && distance < 0) return;
    }
  }
  if (first < last && std::isfinite(last - first)) {
    DrawLine(point + direction * first, point + direction * last);
  }
}

}  // namespace tuff::shapes
