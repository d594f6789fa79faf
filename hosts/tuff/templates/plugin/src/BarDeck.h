#pragma once

#include <moai/decks/MOAIDeck.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>

// A deck, which any number of props and grids can share. Item n is a bar that is n steps high.
class BarDeck : public MOAIDeck {
  DECL_LUA_FACTORY(BarDeck)

  BarDeck() { RTTI_SINGLE(MOAIDeck) }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIDeck::RegisterLuaFuncs(state);
    state.Method<&BarDeck::SetStep>("setStep", "Sets the size of the first bar.", "size");
  }

  void SetStep(tuff::Vec2 size) {
    mStep = size;
    MarkEdited();
  }

  bool Bind() override {
    USDrawBuffer::Get().SetShader(tuff::ShaderPreset::Line);
    return true;
  }

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override {
    const tuff::Vec2 far = tuff::Vec2(offset) + scale * GetSize(item);
    tuff::shapes::FillRect({offset.x, offset.y, far.x, far.y});
  }

  tuff::Box GetBounds(uint32_t item) override {
    return tuff::Box::Of({0, 0, GetSize(item).x, GetSize(item).y});
  }

 private:
  tuff::Vec2 GetSize(uint32_t item) const { return mStep * tuff::Vec2(1, item); }

  tuff::Vec2 mStep{1, 1};
};
