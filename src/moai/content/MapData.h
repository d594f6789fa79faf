#pragma once

#include <map>

#include "moai/content/ContentFiles.h"
#include "moai/content/MapGeometry.h"
#include "moai/grids/TileFlags.h"

// A Tiled map as plain data, with nothing of Lua or OpenGL.
namespace tuff::tiled {

// An *index* is a gid with the flags of TileFlags.h and these two. On a hexagonal map, the diagonal
// flag is a turn of 60 degrees.
constexpr uint32_t kTileDiagonal = 1U << 28U;
constexpr uint32_t kTileTurn120 = 1U << 27U;
constexpr uint32_t kMaxGid = kTileTurn120 - 1;

constexpr uint32_t GidOf(uint32_t index) { return index & kMaxGid; }

// Inherited properties come first, and the last value of a name wins.
using Properties = std::vector<SjsonValue>;

// Estimates the bytes that a copy takes.
size_t WeighProperties(const Properties& properties);

enum class ObjectShape : uint8_t { Rect, Ellipse, Point, Polygon, Polyline, Tile, Text };

struct MapObject {
  size_t Weigh() const;

  int id = 0;
  ObjectShape shape = ObjectShape::Rect;
  bool visible = true;
  uint32_t index = 0;
  float rotation = 0;  // Anticlockwise.
  float opacity = 1;
  Vec2 size{0};
  // Maps the object's own space to that of its layer or tile. The own space has y upwards, and its
  // origin is the object's centre or the origin of `points`.
  Affine3D placement;
  std::vector<Vec2> points;
  std::string name;
  std::string type;
  std::string text;
  Properties properties;
};

// A part of an image, in pixels from its top left.
struct TilePicture {
  size_t image = 0;
  Vec2 corner{0};
  Vec2 size{0};
};

struct TileFrame {
  uint32_t id;
  int64_t endMilliseconds;
};

// What a tileset says of one tile.
struct Tile {
  std::string type;
  Properties properties;
  std::vector<TileFrame> frames;
  std::vector<MapObject> shapes;       // About the centre of its picture.
  std::optional<TilePicture> picture;  // In a collection of images.
};

struct Tileset {
  std::optional<TilePicture> FindPicture(uint32_t id) const;
  const Tile* FindTile(uint32_t id) const;
  // The size at which a picture is drawn when it is to fill a box.
  Vec2 Fit(Vec2 picture, Vec2 box) const;

  uint32_t firstGid = 1;
  uint32_t idCount = 0;
  std::string path;  // Empty if it is part of the map.
  std::optional<size_t> sheet;
  glm::ivec2 tileSize{1};
  glm::ivec2 sheetTiles{0};  // Columns and rows.
  int margin = 0;
  int spacing = 0;
  Vec2 offset{0};        // With y upwards.
  Vec2 objectAnchor{0};  // Where in a tile object its position is, from 0 to 1 with y upwards.
  bool fillsCell = false;
  bool keepsAspect = false;
  std::map<uint32_t, Tile> tiles;
};

enum class LayerKind : uint8_t { Tiles, Objects, Image, Group };

// A block of tiles, in Tiled's order.
struct TileChunk {
  CellRange cells;
  std::vector<uint32_t> indices;
};

struct MapLayer {
  Affine3D PlaceInWorld(const Affine3D& inLayer) const {
    return Affine3D::Translation({worldOffset, 0}) * inLayer;
  }

  LayerKind kind = LayerKind::Group;
  std::string name;
  std::string type;
  Properties properties;
  std::optional<size_t> parent;
  size_t end = 0;  // The first layer after this one that is not inside it.

  // These four are relative to the group.
  bool visible = true;
  Color color{1};  // Premultiplied.
  Vec2 parallax{1};
  Vec2 offset{0};

  Vec2 worldOffset{0};  // Includes its groups' offsets.

  std::vector<TileChunk> chunks;
  std::vector<MapObject> objects;
  std::vector<uint32_t> drawOrder;  // The objects that are drawn.
  std::optional<size_t> image;
  bool repeatsX = false;
  bool repeatsY = false;
};

struct MapData {
  // These take an index or a gid.
  const Tileset* FindTileset(uint32_t index) const;
  const Tile* FindTile(uint32_t index) const;
  std::optional<TilePicture> FindPicture(uint32_t index) const;

  // Both transform a centred picture of that size, with y upwards. PlaceInCell's result is relative
  // to the bottom left of the tile's cell; the other's is in the space of the object's layer.
  Affine3D PlaceInCell(uint32_t index, Vec2 size) const;
  Affine3D PlaceInObject(const MapObject& object, Vec2 size) const;

  // Finds the first layer of that name.
  std::optional<size_t> FindLayer(std::string_view name) const;

  MapGeometry geometry;
  std::optional<Color> background;
  Vec2 parallaxOrigin{0};
  // How far the picture of any tile may reach past its cell.
  float overhang = 0;
  Properties properties;
  std::vector<ContentImage> images;
  std::vector<Tileset> tilesets;  // By first gid.
  std::vector<MapLayer> layers;   // From back to front; a group comes before its layers.
  std::vector<std::string> paths;
};

// Reads a map with its tilesets and templates. A failure's reason is "file:line: cause".
Result<MapData> ReadMap(const std::string& path, const ContentSource& source);

}  // namespace tuff::tiled
