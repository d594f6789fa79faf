#pragma once

#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/grids/MOAIGridSpace.h"

// One position quad, with UVs from a regular sheet. The grid space is the sheet, in UV units.
// The quad's own UVs are in tiles, from the tile's centre, with v upwards.
class MOAITileDeck2D : public tuff::OneQuadDeck, public MOAIGridSpace {
  DECL_LUA_FACTORY(MOAITileDeck2D)

  MOAITileDeck2D();
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;

  // By default the cells divide the whole texture.
  void SetSheet(size_t columns, size_t rows, std::optional<float> cellWidth,
                std::optional<float> cellHeight, float xOffset, float yOffset,
                std::optional<float> tileWidth, std::optional<float> tileHeight);

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override;
  void OnLayoutChanged() override { MarkEdited(); }

 private:
  tuff::DeckQuad MakeTile(int64_t address) const;

  std::vector<tuff::DeckQuad> mTiles;
};
