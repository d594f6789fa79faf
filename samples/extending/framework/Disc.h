#pragma once

#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/scene/MOAIProp.h>

// A 2D prop with no deck. Its frame is all that culling and picking need.
class Disc : public MOAIProp2D {
  DECL_LUA_FACTORY(Disc)

  Disc() { RTTI_SINGLE(MOAIProp2D) }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIProp2D::RegisterLuaFuncs(state);
    state.Method<&Disc::SetRadius>("setRadius", "Sets the disc's size.", "radius");
  }

  void SetRadius(float radius) {
    mRadius = radius;
    ScheduleUpdate();
  }

  void Draw() override {
    LoadGfxState();
    USDrawBuffer::Get().SetShader(tuff::ShaderPreset::Line);
    tuff::shapes::FillEllipse(tuff::Vec2(0), tuff::Vec2(mRadius));
  }

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override {
    frame = {-mRadius, -mRadius, mRadius, mRadius};
    return BOUNDS_OK;
  }

 private:
  float mRadius = 1;
};
