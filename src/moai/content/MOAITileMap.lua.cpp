#include "moai/content/MOAITileMap.h"

#include "moai/content/MapTables.h"
#include "moai/scene/MOAILayer.h"

#ifdef TUFF_WITH_BOX2D
#include "moai/content/MapBodies.h"
#endif

namespace tiled = tuff::tiled;

namespace {

std::pair<USRef<MOAITileMap>, std::optional<std::string>> LoadMap(
    std::string_view path, std::optional<std::string_view> level) {
  USRef<MOAITileMap> map = USNew<MOAITileMap>();
  map->ChooseLevel(level.value_or(""));
  const tuff::Status status = map->Load(std::string(path));
  if (!status) return {nullptr, status.GetReason()};
  return {std::move(map), std::nullopt};
}

}  // namespace

void MOAITileMap::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
  state.Function<LoadMap>(
      "load", "Returns the map or world in a file, or one level of it; or else nil and a message.",
      "path", Opt("levelName"));
  state.Constant("EVENT_RELOAD", EVENT_RELOAD);
  state.Constant("TILE_DIAGONAL_FLIP", tiled::kTileDiagonal);
  state.Constant("TILE_TURN_120", tiled::kTileTurn120);
}

void MOAITileMap::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAITileMap&;
  MOAIAction::RegisterLuaFuncs(state);
#ifdef TUFF_WITH_BOX2D
  state.Method(
      "addBodies", "Adds a layer's shapes to a world, and returns an array of the static bodies.",
      [](Self self, MOAIBox2DWorld& world, std::string_view name) {
        return tiled::AddBodies(world, self.FindShapes(name));
      },
      "world", "layerName");
#endif
  state.Method(
      "cellToWorld", "Returns the centre of a cell of the layers' grids.",
      [](Self self, int x, int y) {
        return self.mMap->geometry.FindCenterOfScriptCell(x, y) + self.mMap->origin;
      },
      "xTile", "yTile", kUSLuaLeaf);
  state.Method(
      "getBackgroundColor", "Returns red, green, blue and alpha, or nil if it has none.",
      [](Self self) { return self.mMap->background; }, kUSLuaLeaf);
  state.Method(
      "getBounds", "Returns xMin, yMin, xMax and yMax of the map, or of all of a world's levels.",
      [](Self self) { return self.mBounds; }, kUSLuaLeaf);
  state.Method<&MOAITileMap::GetDeck>("getDeck", "Returns the deck of all its tiles.");
  state.Method<&MOAITileMap::FindLayer>(
      "getLayer", "Returns the prop of the first layer of that name, or nil.", "layerName");
  state.Method("getLayers", "Returns an array of the layers' props, from back to front.",
               [](Self self) { return self.SelectLayers(std::nullopt); });
  state.Method(
      "getLevel", "Returns the level that has this name or LDtk IID, or nil.",
      [](Self self, std::string_view name) {
        return self.FindLevel([&](const tiled::MapData& map) {
          return map.name == name || (!name.empty() && map.iid == name);
        });
      },
      "levelName");
  state.Method(
      "getLevelAt", "Returns the first level at a point, of any depth unless one is given, or nil.",
      [](Self self, float x, float y, std::optional<int> depth) {
        return self.FindLevel([&](const tiled::MapData& map) {
          const tuff::Rect box = map.GetBounds();
          return x >= box.xMin && x < box.xMax && y >= box.yMin && y < box.yMax &&
                 depth.value_or(map.depth) == map.depth;
        });
      },
      "x", "y", Opt("depth"));
  state.Method(
      "getLevelName", "Returns the level's name, and its IID and depth in LDtk.",
      [](Self self) { return std::tuple(self.mMap->name, self.mMap->iid, self.mMap->depth); });
  state.Method<&MOAITileMap::ListLevels>(
      "getLevels", "Returns an array of a world's levels; for a single map, of itself.");
  state.Method(
      "getObjects", "Returns an array of new tables for the objects of a layer, a group or all.",
      [](Self self, LayerName name) {
        std::vector<tiled::ObjectTable> tables;
        for (const MOAITileMapLayer* prop : self.SelectLayers(name)) {
          const tiled::MapLayer& layer = prop->GetData();
          for (const tiled::MapObject& object : layer.objects) tables.push_back({&layer, &object});
        }
        return tables;
      },
      Opt("layerName"));
  state.Method("getProperties", "Returns a new table of the map's properties, and its class.",
               [](Self self) {
                 return std::pair(tiled::PropertyTable{&self.mMap->properties}, self.mMap->type);
               });
  state.Method(
      "getShapes", "Returns an array of tables for a layer's collision shapes.",
      [](Self self, std::string_view name) { return self.FindShapes(name); }, "layerName");
  state.Method(
      "getSize", "Returns the number of columns and rows.",
      [](Self self) {
        const auto [first, last] = self.mMap->geometry.cells;
        return std::pair(last.x - first.x + 1, last.y - first.y + 1);
      },
      kUSLuaLeaf);
  state.Method<&MOAITileMap::ListTextures>("getTextures", "Returns an array of its textures.");
  state.Method(
      "getTileProperties", "Returns a new table of a tile's properties, and its class.",
      [](Self self, uint32_t index) {
        static const tiled::Tile kPlainTile;
        const tiled::Tile* found = self.mMap->FindTile(index);
        const tiled::Tile& tile = found ? *found : kPlainTile;
        return std::pair(tiled::PropertyTable{&tile.properties}, tile.type);
      },
      "index");
  state.Method("getTilesets", "Returns an array of new tables for its tilesets.", [](Self self) {
    std::vector<tiled::TilesetTable> tables;
    for (const tiled::Tileset& tileset : self.mMap->tilesets) {
      if (tileset.idCount > 0 || !tileset.name.empty()) tables.push_back({&tileset});
    }
    return tables;
  });
  state.Method(
      "getTileSize", "Returns the width and height of a cell.",
      [](Self self) { return self.mMap->geometry.tileSize; }, kUSLuaLeaf);
  state.Method<&MOAITileMap::InsertProps>(
      "insertProps", "Inserts the props of all layers, or of one or a group, and starts the map.",
      "layer", Opt("layerName"));
  state.Method<&MOAITileMap::RemoveProps>(
      "removeProps", "Removes the props of all layers, or of one or a group.", Opt("layerName"));
  state.Method(
      "worldToCell", "Returns the cell of the layers' grids at a point, even one outside the map.",
      [](Self self, float x, float y) {
        return self.mMap->geometry.FindScriptCell(tuff::Vec2(x, y) - self.mMap->origin);
      },
      "x", "y", kUSLuaLeaf);
}
