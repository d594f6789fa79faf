#pragma once

#include <memory>
#include <string>
#include <vector>

#include "moai/content/MOAITileMap.h"
#include "moai/movement/SolidTracer.h"

namespace tuff::tiled {

// The collision shapes of a map's layer as solids, which follow reloads and edits of its tiles.
class MapSolids : public SolidSource {
 public:
  // Both lists name classes. Sensors are left out too.
  struct Classes {
    std::vector<std::string> oneWay;
    std::vector<std::string> ignored;
  };

  MapSolids(MOAITileMap& map, std::string layerName, Classes classes)
      : mMap(&map), mLayerName(std::move(layerName)), mClasses(std::move(classes)) {}

  bool HasChanged() const override;
  void Trace(SolidTracer& tracer) override;

 private:
  struct TracedGrid {
    USWeak<MOAIGrid> grid;
    uint64_t version;
  };

  USWeak<MOAITileMap> mMap;
  std::string mLayerName;
  Classes mClasses;
  std::shared_ptr<const MapData> mTracedData;
  std::vector<TracedGrid> mTracedGrids;
};

}  // namespace tuff::tiled
