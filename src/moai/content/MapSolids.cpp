#include "moai/content/MapSolids.h"

#include <algorithm>

#include "moai/grids/MOAIGrid.h"

namespace tuff::tiled {

bool MapSolids::HasChanged() const {
  const auto isEdited = [](const TracedGrid& traced) {
    return traced.grid && traced.grid->GetGridVersion() != traced.version;
  };
  return mMap && (mMap->ShareData() != mTracedData ||
                  std::any_of(mTracedGrids.begin(), mTracedGrids.end(), isEdited));
}

void MapSolids::Trace(SolidTracer& tracer) {
  if (!mMap) return;
  // These come first, so that a map which is refused is not traced again until it changes.
  mTracedData = mMap->ShareData();
  mTracedGrids.clear();
  for (const MOAITileMapLayer* prop : mMap->SelectLayers(mLayerName)) {
    const MapLayer& layer = prop->GetData();
    MOAIGrid* grid = layer.values ? prop->GetValueGrid() : prop->GetGrid();
    if (layer.kind != LayerKind::Tiles || !grid) continue;
    mTracedGrids.push_back({grid, grid->GetGridVersion()});
    const MapGeometry& geometry = layer.geometry;
    const float side = std::min(geometry.tileSize.x, geometry.tileSize.y);
    const bool isSquare = geometry.orientation == Orientation::Orthogonal;
    tracer.NoteTiling(layer.worldOffset + geometry.GetCorner(geometry.cells.first),
                      Vec2(isSquare ? side : side / 2));
  }
  for (const MapShape& shape : mMap->FindShapes(mLayerName)) {
    const auto isIn = [&](const std::vector<std::string>& classes) {
      return std::find(classes.begin(), classes.end(), shape.material.type) != classes.end();
    };
    if (shape.material.isSensor || isIn(mClasses.ignored)) continue;
    const bool isOneWay = isIn(mClasses.oneWay);
    if (shape.form == MapShape::Form::Circle) {
      tracer.AddCapsule(shape.points[0], shape.points[0], shape.radius, isOneWay);
    } else if (shape.form == MapShape::Form::Polyline) {
      tracer.AddLine(shape.points, isOneWay);
    } else {
      tracer.AddOutline(shape.points, isOneWay);
    }
  }
}

}  // namespace tuff::tiled
