#pragma once

#include "moai/content/MapData.h"

class MOAIGrid;

// The collision shapes of a map's layers, for any physics library.
namespace tuff::tiled {

// A material comes from the class and properties of a shape, or else of its tile, or else of its
// layer.
struct Material {
  std::string_view type;
  bool isSensor = false;
  std::optional<float> friction;
  std::optional<float> restitution;

  bool operator<(const Material& other) const {
    return std::tie(type, isSensor, friction, restitution) <
           std::tie(other.type, other.isSensor, other.friction, other.restitution);
  }
};

// A shape in world coordinates. It points into the map's data.
struct MapShape {
  enum class Form : uint8_t {
    Outline,  // A loop round merged tiles, with the solid side on its left.
    Polygon,  // Anticlockwise.
    Polyline,
    Circle,  // Its one point is the centre.
  };

  Form form = Form::Polygon;
  std::vector<Vec2> points;
  float radius = 0;
  Material material;
  const MapLayer* layer = nullptr;
  const MapObject* object = nullptr;  // Null for tiles.
};

// Collects the shapes of layers. It refuses the call if they are too many or too far away.
class ShapeFinder {
 public:
  static constexpr size_t kMaxPointsRead = size_t{1} << 23U;
  static constexpr size_t kMaxPointsMade = size_t{1} << 19U;

  // Sets the map that the next layers belong to.
  void SetMap(const MapData& map) { mMap = &map; }

  // A tile gives its collision shapes, or its whole cell if it has none. Polygons of one material
  // are merged into outlines, but for sensors, which must also sense what is wholly inside them.
  // For an IntGrid layer, the grid has its values.
  void AddTiles(const MapLayer& layer, const MOAIGrid& grid);
  void AddObjects(const MapLayer& layer);
  std::vector<MapShape> TakeShapes() { return std::move(mShapes); }

 private:
  // Relative to the bottom left of the cell.
  std::vector<MapShape> FindShapesInCell(const MapLayer& layer, uint32_t index);
  void CountPointsRead(size_t count);
  void RequireRoom(size_t points) const;
  void Keep(MapShape shape, const MapLayer& layer, const MapObject* object, Vec2 offset);

  const MapData* mMap = nullptr;
  std::vector<MapShape> mShapes;
  size_t mPointsRead = 0;
  size_t mPointsMade = 0;
};

}  // namespace tuff::tiled
