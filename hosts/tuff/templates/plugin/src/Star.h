#pragma once

#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/scene/MOAIProp.h>

#include <vector>

// A prop that draws itself. It moves, takes a colour and is picked as any other is.
class Star : public MOAIProp2D {
  DECL_LUA_FACTORY(Star)

  explicit Star(float radius = 50, int points = 5) : mRadius(radius) {
    RTTI_SINGLE(MOAIProp2D)
    SetPoints(points);
  }

  void RegisterLuaClass(USLuaState& state) override {
    MOAIProp2D::RegisterLuaClass(state);
    state.Constructor<Star, float, int>("Makes a star.", Opt("radius", 50), Opt("points", 5));
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIProp2D::RegisterLuaFuncs(state);
    state.Property<&Star::GetPoints, &Star::SetPoints>("points", "How many points it has.");
  }

  int GetPoints() const { return mPoints; }
  void SetPoints(int points) {
    if (points < 3 || points > 100) USRefuse("a star has 3 to 100 points, not {}", points);
    mPoints = points;
  }

  void Draw() override {
    LoadGfxState();
    USDrawBuffer::Get().SetShader(tuff::ShaderPreset::Line);
    std::vector<tuff::Vec2> fan{{0, 0}};
    for (int corner = 0; corner <= 2 * mPoints; ++corner) {
      const auto [sin, cos] = tuff::SinCosDegrees(180.f * corner / mPoints);
      fan.push_back(tuff::Vec2(sin, cos) * (corner % 2 == 0 ? mRadius : mRadius / 2));
    }
    tuff::shapes::FillFan(fan);
  }

 protected:
  // A layer draws a prop only while this rectangle is in view.
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override {
    frame = {-mRadius, -mRadius, mRadius, mRadius};
    return BOUNDS_OK;
  }

 private:
  float mRadius;
  int mPoints = 0;
};
