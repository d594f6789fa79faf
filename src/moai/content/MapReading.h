#pragma once

#include "moai/content/MapData.h"

// The parts of ReadMap. They all throw SjsonError.
namespace tuff::tiled {

constexpr int kMaxTileSize = 1 << 16;
constexpr int kMaxCellCoordinate = 1 << 20;
constexpr int64_t kMaxCellsInLayer = int64_t{1} << 24U;

// An object as it is written: its position is a corner, and y runs downwards.
struct WrittenObject {
  MapObject object;
  Vec2 position{0};
};

struct MapReading {
  explicit MapReading(const ContentSource& source) : files(source) {}

  ContentFiles files;
  MapData map;
  std::map<std::pair<std::string, std::optional<uint32_t>>, size_t> imageNumbers;
  std::map<std::string, WrittenObject> templates;
};

// A map, tileset or template in either of Tiled's formats, as the tree of its JSON one. Attributes
// stay strings, and the tiles of a layer or chunk are one string.
SjsonValue ParseTiledFile(std::string bytes);

// Throws if the file says that it is something else.
void RequireFileType(const Fields& root, std::string_view type);

Properties ReadProperties(ContentFiles& files, const Fields& owner);
// Tiled 1.9 calls it the class.
std::string ReadType(const Fields& owner, std::string_view fallback = {});

// Converts one of Tiled's gids, with its flags, to an index.
uint32_t ToIndex(double flaggedGid, int line);
// The tiles of a layer, which is its own `block`, or of one of its chunks.
std::vector<uint32_t> ReadTileData(const Fields& layer, const Fields& block, size_t count);

// Returns the number of the owner's image, if it has one.
std::optional<size_t> ReadImage(MapReading& reading, const Fields& owner);
// Adds a tileset from an entry that holds it or names its file. It must come after the map's other
// tilesets.
void AddTileset(MapReading& reading, const Fields& entry, uint32_t firstGid);

// The object is placed in screen coordinates.
MapObject ReadMapObject(MapReading& reading, const Fields& entry);
// The shape is placed relative to the centre of the tile's picture.
MapObject ReadTileShape(ContentFiles& files, const Fields& entry, const Affine3D& objectsToPicture,
                        Vec2 pictureSize);

}  // namespace tuff::tiled
