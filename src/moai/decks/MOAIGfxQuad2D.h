#pragma once

#include "moai/decks/MOAIDeck.h"

// A deck that draws the same quad for every index.
class MOAIGfxQuad2D : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIGfxQuad2D)

  MOAIGfxQuad2D();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t /*item*/) override { return tuff::Box::Of(mItem.bounds); }

  void SetPositions(const tuff::TexturedQuad::Corners& corners);
  void SetUVs(const tuff::TexturedQuad::Corners& corners);
  void TransformPositions(const tuff::Affine3D& matrix);
  void TransformUVs(const tuff::Affine3D& matrix);

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override;

 private:
  friend struct MOAIObjectState;

  tuff::DeckQuad mItem;
};
