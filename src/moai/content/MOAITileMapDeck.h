#pragma once

#include <memory>

#include "moai/content/MapData.h"
#include "moai/decks/MOAIGfxQuadDeck2D.h"
#include "moai/gfx/MOAITexture.h"

// Every tile of a map, with its gid as the item: centred, a unit to a pixel, and animated.
class MOAITileMapDeck : public MOAIDeck {
  DECL_LUA_FACTORY(MOAITileMapDeck)

 public:
  struct Piece {
    tuff::TexturedQuad quad;
    size_t image = 0;
  };

  MOAITileMapDeck();
  void RegisterLuaClass(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;
  tuff::Vec2 ComputeReach() override;

  // There is a texture for each of the map's images.
  void SetMap(std::shared_ptr<const tuff::tiled::MapData> map,
              const std::vector<MOAITexture*>& textures);
  void Advance(float seconds);
  MOAITexture* FindTexture(size_t image) const {
    return image < mTextures.size() ? mTextures[image].Get() : nullptr;
  }

  // These draw with the USDrawBuffer's state, but for its texture. Only a tile that is not turned
  // can be clipped.
  void DrawInCell(uint32_t index, tuff::Vec2 cellCorner, const std::optional<tuff::Rect>& clip);
  void DrawObject(const tuff::tiled::MapObject& object);
  void DrawPatch(const tuff::tiled::Patch& patch, const tuff::Rect& view);

  float GetSortOffset(uint32_t index) { return FindCellPiece(index).sortOffset; }

  // Returns an ordinary deck of unit quads that draws these tiles as DrawInCell would, or null. The
  // tiles must be unanimated and unrotated, fill cells of that size and come from one sheet.
  MOAIGfxQuadDeck2D* FindPlainDeck(std::span<const uint32_t> indices, glm::ivec2 cellSize);

 private:
  struct Shown {
    std::optional<tuff::tiled::TilePicture> picture;
    int64_t untilMilliseconds = INT64_MAX;
  };

  struct CachedPiece {
    uint32_t index = 0;
    int64_t untilMilliseconds = 0;
    std::optional<Piece> piece;
    float sortOffset = 0;
  };

  Shown FindShown(uint32_t index) const;
  MOAIGfxQuadDeck2D* AffirmPlainDeck(const tuff::tiled::Tileset& tileset);
  const CachedPiece& FindCellPiece(uint32_t index);
  void DrawPiece(const Piece& piece, tuff::Vec2 offset, const std::optional<tuff::Rect>& clip);
  // The piece is centred on the origin.
  Piece MakePiece(const tuff::tiled::TilePicture& picture) const;

  std::shared_ptr<const tuff::tiled::MapData> mMap;
  std::vector<USLuaMember<MOAITexture>> mTextures;
  std::map<const tuff::tiled::Tileset*, USLuaMember<MOAIGfxQuadDeck2D>> mPlainDecks;
  std::vector<CachedPiece> mCellPieces;  // A direct-mapped cache, keyed by the index.
  double mSeconds = 0;
  int64_t mMilliseconds = 0;
};
