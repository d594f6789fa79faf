#pragma once

#include "moai/content/MapReading.h"

// The parts of ReadLdtkProject. They all throw SjsonError. LDtk's y runs downwards.
namespace tuff::tiled {

// What the levels of a project share.
struct LdtkProject {
  struct Sheet {
    size_t tileset = 0;  // Its place among the common tilesets.
    std::string fault;   // Why its image cannot be drawn, if so.
    bool lacksFile = false;
  };

  explicit LdtkProject(WorldReading& shared) : common(shared) {}

  // The clean form of a path. Those in level files are relative to the project too.
  std::string Resolve(std::string_view written) const;

  // Each level starts as a copy of this. Its last tileset has the pictures of entities and fields
  // that are not single tiles.
  MapReading common;
  std::string path;
  // These three are by uid.
  std::map<int, Sheet> sheets;
  std::map<int, Fields> layerDefinitions;
  std::map<int, Fields> entityDefinitions;
  std::map<std::array<int, 5>, uint32_t> gidsOfRects;
};

// Where the layer that is being read lies.
struct LdtkPlace {
  Vec2 levelSize{0};
  Vec2 worldOffset{0};
  float gridSize = 1;
};

int ReadUid(const Fields& fields, std::string_view name);
// Returns the definition whose uid is in a member.
const Fields& FindDefinition(const std::map<int, Fields>& definitions, const Fields& user,
                             std::string_view name);
// Reads two numbers from a position in an array.
Vec2 ReadPair(const Fields& owner, std::string_view name, size_t first = 0);

// Fills in a layer of tiles, an auto-layer or an IntGrid layer.
void ReadLdtkCells(LdtkProject& project, const Fields& instance, const Fields& definition,
                   const LdtkPlace& place, MapLayer& layer);
void ReadLdtkEntities(LdtkProject& project, const Fields& instance, const LdtkPlace& place,
                      MapLayer& layer);
Properties ReadLdtkFields(LdtkProject& project, const Fields& owner, const LdtkPlace& place);

}  // namespace tuff::tiled
