#pragma once

#include <moai/decks/MOAIDeck.h>
#include <moai/decks/MOAISurfaceSampler2D.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>

// A deck whose item n fills n quarters of a unit cell, and can be stood on. Any prop or grid can
// use it.
class StepDeck : public MOAIDeck {
  DECL_LUA_FACTORY(StepDeck)

  StepDeck() {
    RTTI_SINGLE(MOAIDeck)
    SetContentMask(CAN_DRAW | CAN_DRAW_DEBUG | CAN_GATHER_SURFACES);
  }

  bool Bind() override {
    USDrawBuffer::Get().SetShader(tuff::ShaderPreset::Line);
    return true;
  }

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override {
    tuff::shapes::FillRect(Place(item, offset, scale));
  }

  void DrawDebug(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override {
    tuff::shapes::DrawRect(Place(item, offset, scale));
  }

  void GatherSurfaces(uint32_t item, tuff::Vec2 offset, tuff::Vec2 scale,
                      MOAISurfaceSampler2D& sampler) override {
    const tuff::Rect step = Place(item, offset, scale);
    sampler.AddSurface({step.xMin, step.yMax}, {step.xMax, step.yMax});
  }

  tuff::Box GetBounds(uint32_t item) override {
    return tuff::Box::Of(Place(item, tuff::Vec2(0), tuff::Vec2(1)));
  }

 private:
  static tuff::Rect Place(uint32_t item, tuff::Vec2 offset, tuff::Vec2 scale) {
    const float height = static_cast<float>(std::min(item, 4U)) / 4;
    const tuff::Vec2 corner = offset - scale / 2.f;
    return {corner.x, corner.y, corner.x + scale.x, corner.y + scale.y * height};
  }
};
