#pragma once

#include <moai/decks/MOAISurfaceSampler2D.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/scene/MOAIProp.h>

// A prop that tells the partition its bounds itself: level ground, which every view and query
// meets.
class Horizon : public MOAIProp {
  DECL_LUA_FACTORY(Horizon)

  Horizon() {
    RTTI_SINGLE(MOAIProp)
    SetMask(CAN_DRAW | CAN_DRAW_DEBUG | CAN_GATHER_SURFACES);
  }

  void Draw() override {
    LoadGfxState();
    USDrawBuffer::Get().SetShader(tuff::ShaderPreset::Line);
    tuff::shapes::FillRect({-kReach, -kReach, kReach, 0});
  }

  void DrawDebug() override {
    USDrawBuffer::Get().ResetPen();
    USDrawBuffer::Get().SetWorld(GetLocalToWorldMtx());
    tuff::shapes::DrawLine(tuff::Vec2(-kReach, 0), tuff::Vec2(kReach, 0));
  }

  void GatherSurfaces(MOAISurfaceSampler2D& sampler) override {
    sampler.AddSurface({-kReach, 0}, {kReach, 0});
  }

 protected:
  void OnDepNodeUpdate() override {
    UpdateInheritedState();
    UpdateBounds(BOUNDS_GLOBAL);
  }

 private:
  static constexpr float kReach = 10000;
};
