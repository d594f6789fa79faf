#pragma once

#include "moai/content/MapData.h"
#include "moai/scene/MOAIProp.h"

class MOAITileMapLayer;

namespace tuff::tiled {

// What of a layer is sorted at one height: an object, or those tiles of a line of cells that have
// one sort offset. It does not depend on which tiles the grid has, so edits need no new parts.
struct StripPart {
  float y = 0;
  Rect bounds;
  uint32_t number = 0;  // Of the object.
  int64_t line = 0;
  float offset = 0;
  // Each cell of the line touches this band.
  float cellsBottom = 0;
  float cellsTop = 0;
};

// Lines are counted upwards from the map's first cell.
int64_t FindLineOfCell(const MapGeometry& geometry, Cell cell);
// Refuses a layer that has too many parts.
std::vector<StripPart> CutIntoStrips(const MapData& map, const MapLayer& layer);

}  // namespace tuff::tiled

// Stands for one part of a layer in the layer's partition. Being an ordinary prop, it leaves the
// sprites around it on their fast path.
class MOAITileMapStrip : public MOAIProp2D {
  DECL_LUA_FACTORY(MOAITileMapStrip)

 public:
  MOAITileMapStrip();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;

  void Show(MOAITileMapLayer& layer, const tuff::tiled::StripPart& part);
  // Takes the layer's partition and priority.
  void FollowLayer();
  void Retire();

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  USWeak<MOAITileMapLayer> mLayer;
  tuff::tiled::StripPart mPart;
};
