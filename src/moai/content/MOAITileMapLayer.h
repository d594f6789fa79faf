#pragma once

#include "moai/content/MOAITileMapDeck.h"
#include "moai/content/MOAITileMapStrip.h"
#include "moai/content/MapText.h"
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

  // The deck must have been given the same map. After a reload, the colour, visibility, location
  // and blending are set only if the file has changed them, as scripts may have done so too.
  void Show(std::shared_ptr<const tuff::tiled::MapData> map, size_t number, MOAITileMapDeck& deck);
  // Called on a layer that a reload has removed from the map.
  void Retire();
  void LeavePartition();

  // While it is sorted by y, a MOAITileMapStrip in its partition draws each part of it.
  void SetSortedByY(bool isSorted);
  void DrawPart(const tuff::tiled::StripPart* part);
  // Null stands for the default font.
  void SetFont(MOAIFont* font);

  bool HasParallax() const { return mParallax != tuff::Vec2(1); }
  MOAIGrid* GetValueGrid() const { return mValues; }
  const tuff::tiled::MapData& GetMap() const { return *mMap; }
  const tuff::tiled::MapLayer& GetData() const { return mMap->layers[mNumber]; }

 protected:
  void OnDepNodeUpdate() override;
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  void FillGrids();
  void UpdateStrips();

  // Sets USDrawBuffer up, and returns the part of the layer that is in view.
  std::optional<tuff::Rect> BeginDrawing();
  void ApplyParallax() const;
  bool DrawPlainGrid(MOAIGrid& grid);
  void DrawTiles(MOAIGrid& grid, const tuff::Rect& view, const tuff::tiled::StripPart* part);
  template <class Test>
  void DrawLooseTiles(const MOAIGrid& grid, const tuff::CellRange& cells, const Test& isWanted);
  void DrawObject(uint32_t number, const tuff::Rect& view, const tuff::Color& pen);
  void DrawTextObject(uint32_t number, const tuff::Color& color);

  std::shared_ptr<const tuff::tiled::MapData> mMap;
  size_t mNumber = 0;
  tuff::Vec2 mParallax{1};  // Includes its groups' parallax.
  USLuaMember<MOAITileMapDeck> mTiles;
  USLuaMember<MOAIGrid> mValues;
  USLuaMember<MOAIFont> mFont;
  std::map<uint32_t, tuff::tiled::MapText> mTexts;  // By object, once it has been drawn.
  bool mIsSortedByY = false;
  std::vector<USLuaMember<MOAITileMapStrip>> mStrips;

  // The cached result of FindPlainDeck for this version of the grid.
  USWeak<MOAIGfxQuadDeck2D> mPlainDeck;
  USWeak<MOAIGrid> mCheckedGrid;
  uint64_t mCheckedVersion = 0;
  tuff::GridPainter mPainter;
};
