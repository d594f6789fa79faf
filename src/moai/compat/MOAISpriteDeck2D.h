#pragma once

#include "moai/decks/MOAIGfxQuadDeck2D.h"
#include "moai/gfx/MOAIMultiTexture.h"

// Moai 2.0's one deck of quads, as far as it takes the place of MOAIGfxQuad2D and
// MOAIGfxQuadDeck2D. It has no sprite lists and one material.
class MOAISpriteDeck2D : public MOAIGfxQuadDeck2D {
  DECL_LUA_FACTORY(MOAISpriteDeck2D)

  MOAISpriteDeck2D();
  void RegisterLuaFuncs(USLuaState& state) override;

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override { return GetItems(); }

 private:
  void ReserveAtLeast(size_t count);
  void SetUnitTexture(int material, int64_t unit, MOAITextureBase& texture);
};
