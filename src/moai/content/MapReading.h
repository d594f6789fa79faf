#pragma once

#include "moai/content/MapData.h"

// The parts of ReadWorld. They all throw SjsonError.
namespace tuff::tiled {

constexpr size_t kMaxLayers = 4096;
constexpr size_t kMaxTilesets = 4096;
constexpr size_t kMaxLevels = 4096;
constexpr int kMaxTileSize = 1 << 16;
constexpr int kMaxCellCoordinate = 1 << 20;
constexpr int64_t kMaxCellsInLayer = int64_t{1} << 24U;

// An object as it is written: its position is a corner, and y runs downwards.
struct WrittenObject {
  MapObject object;
  Vec2 position{0};
};

// A class that a Tiled project defines.
struct PropertyClass {
  struct Member {
    std::string type;
    std::string className;
  };

  std::map<std::string, Member, std::less<>> members;
  Properties defaults;
  // Both are used only while the project is read.
  const SjsonValue* unread = nullptr;
  bool isBeingRead = false;
};

using PropertyClasses = std::map<std::string, PropertyClass, std::less<>>;

// An image's clean path and its transparent colour.
using ImageKey = std::pair<std::string, std::optional<uint32_t>>;

// What the maps of one load share.
struct WorldReading {
  explicit WorldReading(const ContentSource& source) : files(source) {}

  ContentFiles files;
  WorldData world;
  std::map<ImageKey, Result<MapImage>> images;
  size_t imageFileCount = 0;
  std::map<std::string, std::string> projectsOfFolders;
  std::map<std::string, PropertyClasses> classesOfProjects;
};

struct MapReading {
  explicit MapReading(WorldReading& of) : shared(of), files(of.files) {}

  WorldReading& shared;
  ContentFiles& files;
  MapData map;
  PropertyClasses* classes = nullptr;
  std::map<ImageKey, size_t> imageNumbers;
  std::map<std::string, WrittenObject> templates;
  std::map<std::string, WrittenObject> shapeTemplates;
  std::map<uint32_t, std::string> missingPictures;  // The cause, by gid.
};

// Reads the map that is the current file.
MapData ReadTiledMap(WorldReading& shared, const Fields& root);
// A Tiled map's name is that of its file, without the ending.
std::string NameOfMap(std::string_view path);
// Adds the levels of the LDtk project that is the current file, or the one that `wanted` names.
void ReadLdtkProject(WorldReading& shared, const Fields& root, std::string_view wanted);
SjsonValue ParseLdtkFile(std::string bytes);

void RequireFewCells(const CellRange& cells, int line);
[[noreturn]] void FailForLevel(int line, std::string_view wanted);

// A map, tileset or template in either of Tiled's formats, as the tree of its JSON one. Attributes
// stay strings, and the tiles of a layer or chunk are one string.
SjsonValue ParseTiledFile(std::string bytes);

// Throws if the file says that it is something else.
void RequireFileType(const Fields& root, std::string_view type);

// Sets the classes from the nearest project file in the current file's folder or above it.
void FindClasses(MapReading& reading);
Properties ReadProperties(MapReading& reading, const Fields& owner);
// Puts a class's defaults before the properties, and returns how many they are.
size_t InheritDefaults(MapReading& reading, std::string_view type, Properties& properties,
                       int line);
// Tiled 1.9 calls it the class.
std::string ReadType(const Fields& owner, std::string_view fallback = {});

// Converts one of Tiled's gids, with its flags, to an index.
uint32_t ToIndex(double flaggedGid, int line);
// Reads `count` gids from an array, or from text with commas.
std::vector<uint32_t> ReadGids(const SjsonValue& data, size_t count);
// The tiles of a layer, which is its own `block`, or of one of its chunks.
std::vector<uint32_t> ReadTileData(const Fields& layer, const Fields& block, size_t count);

// Returns the number of an image among the map's, or why it cannot be read.
Result<size_t> AddImage(MapReading& reading, const ImageKey& key, int line);
// The same for the image that a Tiled entry names or embeds. It must have one.
Result<size_t> AddImageOf(MapReading& reading, const Fields& owner);
// Returns the number of the owner's image if it has one, and throws if it cannot be read.
std::optional<size_t> ReadImage(MapReading& reading, const Fields& owner);

// Throws if the tile's picture could not be read.
void RequirePicture(const MapReading& reading, uint32_t index, int line);
// Adds a tileset from an entry that holds it or names its file. It must come after the map's other
// tilesets.
void AddTileset(MapReading& reading, const Fields& entry, uint32_t firstGid);

// The object is placed in screen coordinates.
MapObject ReadMapObject(MapReading& reading, const Fields& entry);
// The shape is placed relative to the centre of the tile's picture.
MapObject ReadTileShape(MapReading& reading, const Fields& entry, const Affine3D& objectsToPicture,
                        Vec2 pictureSize);

}  // namespace tuff::tiled
