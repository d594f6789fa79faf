#include <box2d/b2_body.h>
#include <box2d/b2_draw.h>
#include <box2d/b2_pulley_joint.h>
#include <box2d/b2_world.h>

#include <array>

#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"

namespace tuff::box2d {
namespace {

class Painter : public b2Draw {
 public:
  explicit Painter(const Units& units) : mUnits(units) {}

  void DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override {
    Outline(Convert(vertices, count), color);
  }
  void DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override {
    FillAndOutline(Convert(vertices, count), color);
  }
  void DrawCircle(const b2Vec2& center, float radius, const b2Color& color) override {
    Outline(TraceCircle(center, radius), color);
  }
  void DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis,
                       const b2Color& color) override {
    FillAndOutline(TraceCircle(center, radius), color);
    DrawSegment(center, center + radius * axis, color);
  }
  void DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) override {
    mBuffer.SetPenColor({color.r, color.g, color.b, 1});
    shapes::DrawLine(mUnits.FromMeters(from), mUnits.FromMeters(to));
  }
  void DrawTransform(const b2Transform& pose) override {
    constexpr float kAxisMeters = 0.4f;
    DrawSegment(pose.p, pose.p + kAxisMeters * pose.q.GetXAxis(), {1, 0, 0});
    DrawSegment(pose.p, pose.p + kAxisMeters * pose.q.GetYAxis(), {0, 1, 0});
  }
  // Moai marks no points.
  void DrawPoint(const b2Vec2& /*point*/, float /*size*/, const b2Color& /*color*/) override {}

  // Joints are drawn as Moai draws them; Box2D has a different style for each kind.
  void DrawJoint(b2Joint& joint) {
    const b2Color color(0.5f, 0.8f, 0.8f);
    b2Vec2 fromA = joint.GetBodyA()->GetPosition();
    b2Vec2 fromB = joint.GetBodyB()->GetPosition();
    switch (joint.GetType()) {
      case e_mouseJoint:
        return;
      case e_distanceJoint:
        return DrawSegment(joint.GetAnchorA(), joint.GetAnchorB(), color);
      case e_pulleyJoint:
        fromA = static_cast<b2PulleyJoint&>(joint).GetGroundAnchorA();
        fromB = static_cast<b2PulleyJoint&>(joint).GetGroundAnchorB();
        DrawSegment(fromA, fromB, color);
        break;
      default:
        DrawSegment(joint.GetAnchorA(), joint.GetAnchorB(), color);
    }
    DrawSegment(fromA, joint.GetAnchorA(), color);
    DrawSegment(fromB, joint.GetAnchorB(), color);
  }

 private:
  static constexpr size_t kCircleSides = 16;
  static_assert(kCircleSides >= b2_maxPolygonVertices);

  std::span<const Vec2> Convert(const b2Vec2* vertices, int32 count) {
    for (int32 i = 0; i < count; ++i) mPoints[i] = mUnits.FromMeters(vertices[i]);
    return std::span(mPoints).first(count);
  }

  std::span<const Vec2> TraceCircle(b2Vec2 center, float radius) {
    for (size_t i = 0; i < kCircleSides; ++i) {
      const SinCos turn = SinCosDegrees(360.f / kCircleSides * static_cast<float>(i));
      mPoints[i] = mUnits.FromMeters(center + radius * b2Vec2(turn.cos, turn.sin));
    }
    return mPoints;
  }

  void Outline(std::span<const Vec2> points, const b2Color& color) {
    mBuffer.SetPenColor({color.r, color.g, color.b, 1});
    shapes::DrawLineLoop(points);
  }

  void FillAndOutline(std::span<const Vec2> points, const b2Color& color) {
    mBuffer.SetPenColor(0.5f * Color(color.r, color.g, color.b, 1));
    shapes::FillFan(points);
    Outline(points, color);
  }

  USDrawBuffer& mBuffer = USDrawBuffer::Get();
  Units mUnits;
  std::array<Vec2, kCircleSides> mPoints{};
};

}  // namespace
}  // namespace tuff::box2d

void MOAIBox2DWorld::DrawDebugView() {
  if (mDebugFlags == 0) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.ResetPen();
  tuff::RenderState blending;
  blending.sourceFactor = tuff::BlendFactor::SrcAlpha;
  buffer.SetRenderState(blending);

  tuff::box2d::Painter painter(mUnits);
  const auto drawByLibrary = [&](uint32_t parts) {
    painter.SetFlags(mDebugFlags & parts);
    mWorld->DebugDraw();
  };
  mWorld->SetDebugDraw(&painter);
  drawByLibrary(b2Draw::e_shapeBit);
  if (mDebugFlags & b2Draw::e_jointBit) {
    for (b2Joint* joint = mWorld->GetJointList(); joint; joint = joint->GetNext()) {
      painter.DrawJoint(*joint);
    }
  }
  drawByLibrary(b2Draw::e_pairBit | b2Draw::e_aabbBit | b2Draw::e_centerOfMassBit);
  mWorld->SetDebugDraw(nullptr);
}
