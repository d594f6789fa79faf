#pragma once

#include "moai/decks/MOAIDeck.h"

struct MOAIObjectState;

namespace tuff {

// The base of the decks whose items are all made from one quad.
class OneQuadDeck : public MOAIDeck {
 public:
  void SetPositions(const TexturedQuad::Corners& corners);
  void SetUVs(const TexturedQuad::Corners& corners);
  void TransformPositions(const Affine3D& matrix);
  void TransformUVs(const Affine3D& matrix);

 protected:
  friend struct ::MOAIObjectState;

  DeckQuad mItem;
};

}  // namespace tuff

// A deck that draws the same quad for every index.
class MOAIGfxQuad2D : public tuff::OneQuadDeck {
  DECL_LUA_FACTORY(MOAIGfxQuad2D)

  MOAIGfxQuad2D();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t /*item*/) override { return tuff::Box::Of(mItem.bounds); }

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override;
};
