#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpSpace.h"
#include "moai/chipmunk/Queries.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"

namespace tuff::chipmunk {
namespace {

using Paint = cpSpaceDebugColor;
using Points = std::vector<Vec2>;

constexpr int kArcSteps = 12;  // In half a circle.

Vec2 ToVec2(cpVect point) { return {point.x, point.y}; }

void SetPaint(Paint paint) {
  USDrawBuffer::Get().SetPenColor({paint.r, paint.g, paint.b, paint.a});
}

// The library hands this one list to every callback, to save allocating one for each shape.
Points& EmptyScratch(void* data) {
  auto& points = *static_cast<Points*>(data);
  points.clear();
  return points;
}

void FillAndOutline(const Points& points, Paint outline, Paint fill) {
  if (fill.a > 0) {
    SetPaint(fill);
    shapes::FillFan(points);
  }
  SetPaint(outline);
  shapes::DrawLineLoop(points);
}

void DrawSegment(cpVect from, cpVect to, Paint paint, void* /*data*/) {
  SetPaint(paint);
  shapes::DrawLine(ToVec2(from), ToVec2(to));
}

void DrawCapsule(cpVect from, cpVect to, double radius, Paint outline, Paint fill, void* data) {
  Points& points = EmptyScratch(data);
  double angle = cpvtoangle(to - from) + CP_PI / 2;
  for (const cpVect end : {from, to}) {
    for (int step = 0; step <= kArcSteps; ++step) {
      points.push_back(ToVec2(end + cpvforangle(angle + CP_PI * step / kArcSteps) * radius));
    }
    angle += CP_PI;
  }
  FillAndOutline(points, outline, fill);
}

void DrawCircle(cpVect center, double angle, double radius, Paint outline, Paint fill, void* data) {
  DrawCapsule(center, center, radius, outline, fill, data);
  DrawSegment(center, center + cpvforangle(angle) * radius, outline, data);
}

void DrawPolygon(int count, const cpVect* corners, double /*radius*/, Paint outline, Paint fill,
                 void* data) {
  Points& points = EmptyScratch(data);
  for (int i = 0; i < count; ++i) points.push_back(ToVec2(corners[i]));
  FillAndOutline(points, outline, fill);
}

void DrawDot(double pixels, cpVect center, Paint paint, void* /*data*/) {
  const Vec2 point = ToVec2(center);
  SetPaint(paint);
  USDrawBuffer::Get().SetPointSize(static_cast<float>(pixels));
  shapes::DrawPoints({&point, 1});
}

Paint ChooseFill(cpShape* shape, void* /*data*/) {
  static constexpr Paint kPalette[] = {{0.95f, 0.45f, 0.35f, 1}, {0.98f, 0.75f, 0.3f, 1},
                                       {0.45f, 0.8f, 0.5f, 1},   {0.3f, 0.7f, 0.85f, 1},
                                       {0.55f, 0.5f, 0.9f, 1},   {0.9f, 0.5f, 0.75f, 1},
                                       {0.85f, 0.85f, 0.75f, 1}};
  if (cpShapeGetSensor(shape)) return {0, 0, 0, 0};
  if (cpBodyIsSleeping(cpShapeGetBody(shape))) return {0.25f, 0.25f, 0.25f, 1};
  return kPalette[internals::GetSerialNumber(*shape) % std::size(kPalette)];
}

void DrawContactPoints(cpSpace& space) {
  constexpr double kPixels = 3;
  for (cpBody* body : ListBodies(space)) {
    if (cpBodyIsSleeping(body)) continue;
    ForEach(cpBodyEachArbiter, body, [](const cpArbiter* arbiter) {
      for (int i = 0; i < cpArbiterGetCount(arbiter); ++i) {
        DrawDot(kPixels, cpArbiterGetPointA(arbiter, i), {1, 0, 0, 1}, nullptr);
      }
    });
  }
}

void DrawSpace(cpSpace& space) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.ResetPen();
  const float pointSize = buffer.GetState().pointSize;
  Points scratch;
  cpSpaceDebugDrawOptions options{
      .drawCircle = DrawCircle,
      .drawSegment = DrawSegment,
      .drawFatSegment = DrawCapsule,
      .drawPolygon = DrawPolygon,
      .drawDot = DrawDot,
      .flags = static_cast<cpSpaceDebugDrawFlags>(CP_SPACE_DEBUG_DRAW_SHAPES |
                                                  CP_SPACE_DEBUG_DRAW_CONSTRAINTS),
      .shapeOutlineColor = {0, 0, 0, 1},
      .colorForShape = ChooseFill,
      .constraintColor = {0.5f, 1, 0.5f, 1},
      .collisionPointColor = {},
      .data = &scratch,
  };
  cpSpaceDebugDraw(&space, &options);
  DrawContactPoints(space);
  buffer.SetPointSize(pointSize);
}

}  // namespace
}  // namespace tuff::chipmunk

void MOAICpSpace::DrawDebugView() { tuff::chipmunk::DrawSpace(GetNative()); }
