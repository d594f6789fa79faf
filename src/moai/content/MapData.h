#pragma once

#include <map>
#include <memory>

#include "moai/content/ContentFiles.h"
#include "moai/content/MapGeometry.h"
#include "moai/grids/TileFlags.h"
#include "moai/images/Bitmap.h"

// A map as plain data, with nothing of Lua or OpenGL. It has Tiled's terms, and LDtk's levels are
// read into it too.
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
// Returns the property "sortY": how far above its foot a tile or an object is sorted.
float FindSortOffset(const Properties& properties);

// A part of an image, in pixels from its top left.
struct TilePicture {
  size_t image = 0;
  Vec2 corner{0};
  Vec2 size{0};
};

// An upright picture in a layer's space.
struct Patch {
  TilePicture picture;
  Rect place;  // Where one copy lies.
  bool repeatsX = false;
  bool repeatsY = false;
  std::optional<Rect> clip{};
};

enum class ObjectShape : uint8_t { Rect, Ellipse, Capsule, Point, Polygon, Polyline, Tile, Text };

struct ObjectText {
  std::string text;
  std::string family;  // Empty for Tiled's default.
  float size = 16;
  Color color{0, 0, 0, 1};  // Premultiplied.
  glm::ivec2 alignment{0};  // From 0 for the left or the top, to 2.
  bool wraps = false;
};

// What an entity of LDtk has beyond an object.
struct Entity {
  std::string iid;
  Vec2 pivot{0};  // In its layer's space.
  std::vector<std::string> tags;
  std::vector<Patch> patches;
};

struct MapObject {
  size_t Weigh() const;
  // Returns the box of what is drawn of it, in its layer's space.
  Rect GetDrawnBounds() const;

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
  std::shared_ptr<const ObjectText> text;
  std::shared_ptr<const Entity> entity;
  Properties properties;
};

struct TileFrame {
  uint32_t id;
  int64_t endMilliseconds;  // INT64_MAX for a frame that holds the animation.
};

// What a tileset says of one tile.
struct Tile {
  std::string type;
  Properties properties;
  size_t defaultCount = 0;  // The first so many properties are its class's.
  float sortOffset = 0;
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
  std::string name;
  std::string type;
  Properties properties;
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
  // The levels of an LDtk project share them.
  std::shared_ptr<std::map<uint32_t, Tile>> tiles = std::make_shared<std::map<uint32_t, Tile>>();
};

enum class LayerKind : uint8_t { Tiles, Objects, Image, Group };
enum class LayerBlend : uint8_t { Normal, Add, Multiply, Screen, Exclusion };

// A block of tiles, in Tiled's order.
struct TileChunk {
  CellRange cells;
  std::vector<uint32_t> indices;
};

// A tile that a grid has no place for, as it lies over another, off the cells, or is translucent.
struct LooseTile {
  // A tile is deeper than those that it covers, so this is an order in which to draw.
  auto GetOrder() const { return std::tuple(depth, row, column); }

  uint32_t depth = 0;
  int32_t row = 0;  // The cell that it belongs to.
  int32_t column = 0;
  uint32_t index = 0;
  uint32_t cellIndex = 0;  // It is drawn for as long as its cell has this index.
  float opacity = 1;
  Vec2 corner{0};  // The bottom left of its picture.
};

// The numbers of an IntGrid layer.
struct CellValues {
  std::string_view GetName(uint32_t value) const {
    const auto found = names.find(value);
    return found != names.end() ? found->second : std::string_view();
  }

  TileChunk chunk;
  std::map<uint32_t, std::string> names;
};

struct MapLayer {
  Affine3D PlaceInWorld(const Affine3D& inLayer) const {
    return Affine3D::Translation({worldOffset, 0}) * inLayer;
  }

  LayerKind kind = LayerKind::Group;
  std::string name;
  std::string level;  // The name of its map, if that is in a world.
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

  LayerBlend blend = LayerBlend::Normal;
  Vec2 parallaxOrigin{0};   // From the map's bottom left.
  float parallaxScale = 1;  // About that origin.

  MapGeometry geometry;  // In LDtk, each layer has a grid of its own.
  std::vector<TileChunk> chunks;
  std::vector<LooseTile> looseTiles;  // In their order.
  std::optional<CellValues> values;
  Vec2 tileShift{0};         // Moves the picture of each tile of the grid.
  float overhang = 0;        // How far a picture may reach past its cell.
  std::optional<Rect> clip;  // Tiles are cut off at its edges.

  std::vector<MapObject> objects;
  std::vector<uint32_t> drawOrder;  // The objects that are drawn.

  std::optional<Color> fill;  // Covers the map, behind the image.
  std::optional<Patch> image;
};

struct MapImage {
  glm::ivec2 size{1};
  size_t file = 0;  // Its number among the images that the source has measured.
  std::shared_ptr<const Bitmap> pixels;  // Set if it is no ordinary image file.
  bool isSharp = false;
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
  std::optional<size_t> FindLayer(std::string_view layerName) const;

  // Moves the map's bottom left from (0, 0) to a place in its world.
  void MoveTo(Vec2 place);
  Rect GetBounds() const;

  std::string name;
  std::string iid;
  std::string type;
  int depth = 0;
  Vec2 origin{0};
  MapGeometry geometry;
  std::optional<Color> background;
  // How far the picture of any tile may reach past a cell of the map.
  float overhang = 0;
  Properties properties;
  std::vector<MapImage> images;
  std::vector<Tileset> tilesets;  // By first gid.
  std::vector<MapLayer> layers;   // From back to front; a group comes before its layers.
};

// What one load gives. Unless it is a world, it has one map.
struct WorldData {
  bool isWorld = false;
  std::vector<MapData> maps;
  std::vector<std::string> paths;
  std::vector<std::string> notes;  // See ContentFiles::Note.
};

// Reads a Tiled map or world, or an LDtk project, with the files that it names. `level` chooses one
// map of a world, unless it is empty. A failure's reason is "file:line: cause".
Result<WorldData> ReadWorld(const std::string& path, std::string_view level,
                            const ContentSource& source);

}  // namespace tuff::tiled
