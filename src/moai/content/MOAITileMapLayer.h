#pragma once

#include "moai/content/MOAITileMapDeck.h"
#include "moai/decks/GridPainter.h"
#include "moai/scene/MOAIProp.h"

// One layer of a map. Its location is its offset and its parent is its group. A layer of tiles has
// them in its grid, which scripts may edit.
class MOAITileMapLayer : public MOAIProp2D {
  DECL_LUA_FACTORY(MOAITileMapLayer)

 public:
  MOAITileMapLayer();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;

  // The deck must have been given the same map. After a reload, the colour, visibility and location
  // are set only if the file has changed them, as scripts may have done so too.
  void Show(std::shared_ptr<const tuff::tiled::MapData> map, size_t number, MOAITileMapDeck& deck);
  // Called on a layer that a reload has removed from the map.
  void Retire();

  const tuff::tiled::MapLayer& GetData() const { return mMap->layers[mNumber]; }

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  void FillGrid();
  tuff::Rect GetImageRect(size_t image) const;
  void ApplyParallax() const;
  void DrawTiles(MOAIGrid& grid, const tuff::Rect& view);
  void DrawObjects(const tuff::Rect& view) const;
  void DrawImage(size_t image, const tuff::Rect& view) const;

  std::shared_ptr<const tuff::tiled::MapData> mMap;
  size_t mNumber = 0;
  tuff::Vec2 mParallax{1};  // Includes its groups' parallax.
  USLuaMember<MOAITileMapDeck> mTiles;

  // The cached result of FindPlainDeck for this version of the grid.
  USWeak<MOAIGfxQuadDeck2D> mPlainDeck;
  USWeak<MOAIGrid> mCheckedGrid;
  uint64_t mCheckedVersion = 0;
  tuff::GridPainter mPainter;
};
