#pragma once

#include "moai/decks/MOAIDeck.h"

// A deck with one quad for each item.
class MOAIGfxQuadDeck2D : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIGfxQuadDeck2D)

  MOAIGfxQuadDeck2D();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;
  tuff::Vec2 ComputeReach() override;

  void Reserve(size_t count);
  void SetPositions(int slot, const tuff::TexturedQuad::Corners& corners);
  void SetUVs(int slot, const tuff::TexturedQuad::Corners& corners);
  void TransformPositions(const tuff::Affine3D& matrix);
  void TransformUVs(const tuff::Affine3D& matrix);

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override;

 private:
  friend struct MOAIObjectState;

  std::vector<tuff::DeckQuad> mItems;
};
