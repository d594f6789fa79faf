#include <algorithm>

#include "moai/content/LdtkReading.h"
#include "moai/files/Path.h"

namespace tuff::tiled {
namespace {

constexpr int kMaxLevelSize = 1 << 23;

// A tile's custom data is any text. If it is a JSON or SJSON object, its members are properties
// too.
void ReadCustomData(const Fields& entry, Tile& tile) {
  constexpr size_t kMaxCustomValues = 4096;
  entry.Text("data");
  const SjsonValue& data = entry.Require("data");
  std::vector<SjsonError> faults;
  try {
    const SjsonValue parsed =
        ParseSjson(data.text, {.maxValues = kMaxCustomValues, .packedKey = {}, .faults = &faults});
    if (faults.empty()) tile.properties = parsed.items;
  } catch (const SjsonError&) {
    tile.properties.clear();
  }
  tile.properties.insert(tile.properties.begin(), data);
  tile.sortOffset = FindSortOffset(tile.properties);
}

void ReadTileNotes(ContentFiles& files, const Fields& fields, Tileset& tileset) {
  for (const SjsonValue& value : fields.List("customData")) {
    const Fields entry(value);
    Tile& tile = (*tileset.tiles)[entry.Integer("tileId", 0, kMaxGid)];
    ReadCustomData(entry, tile);
    files.Spend(sizeof(Tile) + WeighProperties(tile.properties), value.line);
  }
  for (const SjsonValue& value : fields.List("enumTags")) {
    const Fields entry(value);
    const SjsonValue flag{SjsonValue::Kind::Boolean, value.line, 1, {},
                          entry.Text("enumValueId"), {}};
    for (const SjsonValue& id : entry.List("tileIds")) {
      files.Spend(sizeof(Tile) + sizeof flag + 2 * flag.key.size(), id.line);
      Tile& tile = (*tileset.tiles)[GidOf(ToIndex(Fields::ToNumber(id), id.line))];
      if (tile.type.empty()) tile.type = flag.key;
      tile.properties.push_back(flag);
    }
  }
}

// An image that cannot be read fails only a project whose layers use it.
void ReadSheet(LdtkProject& project, const Fields& fields, Tileset& tileset,
               LdtkProject::Sheet& sheet) {
  if (fields.Has("embedAtlas") || !fields.Has("relPath")) {
    sheet.fault = fmt::format(R"(the tileset "{}" {})", Excerpt(tileset.name),
                              fields.Has("embedAtlas") ? "is built into LDtk" : "has no image");
    return;
  }
  const Result<size_t> image = AddImage(
      project.common, {project.Resolve(fields.Text("relPath")), {}}, fields.GetLine("relPath"));
  if (!image) {
    sheet.fault = image.GetReason();
    sheet.lacksFile = true;
    return;
  }
  tileset.sheet = *image;
  project.common.map.images[*image].isSharp = true;
}

void ReadLdtkTilesets(LdtkProject& project, const Fields& definitions) {
  std::vector<Tileset>& tilesets = project.common.map.tilesets;
  uint32_t nextGid = 1;
  for (const SjsonValue& value : definitions.List("tilesets")) {
    if (tilesets.size() == kMaxTilesets) {
      FailAt(value.line, "the project has over {} tilesets", kMaxTilesets);
    }
    const Fields fields(value);
    Tileset tileset;
    tileset.name = fields.Text("identifier");
    tileset.firstGid = nextGid;
    tileset.tileSize = glm::ivec2(fields.Integer("tileGridSize", 1, kMaxTileSize));
    tileset.margin = fields.Integer("padding", 0, kMaxTileSize, 0);
    tileset.spacing = fields.Integer("spacing", 0, kMaxTileSize, 0);
    // Tiles are numbered by the size that the image had when the project was saved, and a part of
    // a tile at its edge counts.
    const glm::ivec2 size(fields.Integer("pxWid", 0, kMaxTileSize),
                          fields.Integer("pxHei", 0, kMaxTileSize));
    const glm::ivec2 pitch = tileset.tileSize + tileset.spacing;
    tileset.sheetTiles = glm::max((size - 2 * tileset.margin + pitch - 1) / pitch, 0);
    const int64_t count = int64_t{tileset.sheetTiles.x} * tileset.sheetTiles.y;
    if (nextGid + count > kMaxGid / 2)
      FailAt(value.line, "the tilesets have over {} tiles", kMaxGid / 2);
    tileset.idCount = static_cast<uint32_t>(count);
    nextGid += std::max(tileset.idCount, 1U);

    LdtkProject::Sheet& sheet = project.sheets[ReadUid(fields, "uid")];
    sheet = {tilesets.size(), {}, false};
    ReadSheet(project, fields, tileset, sheet);
    ReadTileNotes(project.common.files, fields, tileset);
    tilesets.push_back(std::move(tileset));
  }
  tilesets.emplace_back().firstGid = nextGid;
}

void IndexDefinitions(const Fields& definitions, std::string_view list,
                      std::map<int, Fields>& index) {
  for (const SjsonValue& value : definitions.List(list)) {
    index.emplace(ReadUid(Fields(value), "uid"), Fields(value));
  }
}

Vec2 ReadLevelSize(const Fields& level) {
  return {level.Integer("pxWid", 1, kMaxLevelSize), level.Integer("pxHei", 1, kMaxLevelSize)};
}

Patch ReadBackgroundImage(LdtkProject& project, MapReading& reading, const Fields& level,
                          Vec2 size) {
  const int line = level.GetLine("bgRelPath");
  const Result<size_t> image =
      AddImage(reading, {project.Resolve(level.Text("bgRelPath")), {}}, line);
  if (!image) FailAt(line, "{}", image.GetReason());
  reading.map.images[*image].isSharp = true;

  const Fields position = level.Object("__bgPos");
  Patch patch;
  patch.picture = {*image, ReadPair(position, "cropRect"), ReadPair(position, "cropRect", 2)};
  patch.clip = Rect{0, 0, size.x, size.y};
  patch.repeatsX = patch.repeatsY = level.Text("bgPos") == "Repeat";
  Vec2 corner = ReadPair(position, "topLeftPx");
  // LDtk shows whole pixels of the image.
  patch.picture.size = glm::floor(patch.picture.size);
  const Vec2 drawn = patch.picture.size * ReadPair(position, "scale");
  if (patch.repeatsX) {
    corner = Vec2(level.Number("bgPivotX", 0), level.Number("bgPivotY", 0)) * (size - drawn);
  }
  patch.place = {corner.x, size.y - corner.y - drawn.y, corner.x + drawn.x, size.y - corner.y};
  return patch;
}

// LDtk's factor is how far a layer follows the camera, where Tiled's is how far it does not.
void ReadParallax(const Fields& definition, Vec2 levelSize, MapLayer& layer) {
  constexpr float kLeastScale = 0.01f;
  const Vec2 factor(definition.Number("parallaxFactorX", 0),
                    definition.Number("parallaxFactorY", 0));
  layer.parallax = 1.f - factor;
  layer.parallaxOrigin = levelSize / 2.f;
  if (!definition.Flag("parallaxScaling", true)) return;
  layer.parallaxOrigin = {0, levelSize.y};
  layer.parallaxScale = std::max(layer.parallax.x, kLeastScale);
}

MapLayer ReadLdtkLayer(LdtkProject& project, const Fields& instance, LdtkPlace place) {
  const Fields& definition = FindDefinition(project.layerDefinitions, instance, "layerDefUid");
  MapLayer layer;
  layer.name = instance.Text("__identifier");
  layer.visible = instance.Flag("visible", true);
  layer.color = Color(Clamp01(instance.Number("__opacity", 1)));
  layer.offset = {instance.Number("__pxTotalOffsetX", 0),
                  0 - instance.Number("__pxTotalOffsetY", 0)};
  layer.worldOffset = layer.offset;
  ReadParallax(definition, place.levelSize, layer);

  const int gridSize = instance.Integer("__gridSize", 1, kMaxTileSize);
  layer.geometry.tileSize = glm::ivec2(gridSize);
  layer.geometry.cells = {{0, 0},
                          {instance.Integer("__cWid", 0, kMaxCellCoordinate) - 1,
                           instance.Integer("__cHei", 0, kMaxCellCoordinate) - 1}};
  layer.geometry.screenBounds = {0, 0, place.levelSize.x, place.levelSize.y};
  place.gridSize = static_cast<float>(gridSize);
  place.worldOffset += layer.offset;

  instance.Require("__type");
  if (instance.Choice("__type", {"Entities", "IntGrid", "Tiles", "AutoLayer"}) == 0) {
    ReadLdtkEntities(project, instance, place, layer);
  } else {
    ReadLdtkCells(project, instance, definition, place, layer);
  }
  return layer;
}

MapData ReadLevel(LdtkProject& project, const Fields& level, int gridSize, Vec2 origin) {
  MapReading reading = project.common;
  MapData& map = reading.map;
  size_t copied = sizeof(MapData) + map.images.size() * sizeof(MapImage);
  for (const Tileset& tileset : map.tilesets) copied += sizeof tileset + tileset.name.size();
  reading.files.Spend(copied, level.GetLine());

  const LdtkPlace place{ReadLevelSize(level), origin, static_cast<float>(gridSize)};
  const glm::ivec2 cells = glm::ceil(place.levelSize / place.gridSize);
  map.name = level.Text("identifier");
  map.iid = level.Text("iid");
  map.depth = level.Integer("worldDepth", INT32_MIN, INT32_MAX, 0);
  map.geometry.tileSize = glm::ivec2(gridSize);
  map.geometry.cells = {{0, 0}, {cells.x - 1, cells.y - 1}};
  map.geometry.screenBounds = {0, 0, place.levelSize.x, place.levelSize.y};
  map.background = level.Colour("__bgColor");
  map.properties = ReadLdtkFields(project, level, place);

  MapLayer& back = map.layers.emplace_back();
  back.kind = LayerKind::Image;
  back.name = "_bg";
  back.geometry = map.geometry;
  back.fill = map.background;
  if (level.Has("bgRelPath"))
    back.image = ReadBackgroundImage(project, reading, level, place.levelSize);

  level.Require("layerInstances");
  const std::vector<SjsonValue>& instances = level.List("layerInstances");
  if (instances.size() >= kMaxLayers)
    FailAt(level.GetLine(), "the level has over {} layers", kMaxLayers);
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile libstdc++'s views
  for (auto instance = instances.rbegin(); instance != instances.rend(); ++instance) {
    map.layers.push_back(ReadLdtkLayer(project, Fields(*instance), place));
  }
  for (size_t i = 0; i < map.layers.size(); ++i) map.layers[i].end = i + 1;
  map.MoveTo(origin);
  return std::move(map);
}

void AddLevel(LdtkProject& project, const Fields& level, int gridSize, Vec2 origin) {
  const auto add = [&](const Fields& whole) {
    project.common.shared.world.maps.push_back(ReadLevel(project, whole, gridSize, origin));
  };
  if (level.Has("layerInstances") || !level.Has("externalRelPath")) return add(level);
  project.common.files.Read(project.Resolve(level.Text("externalRelPath")),
                            level.GetLine("externalRelPath"), ParseLdtkFile, add);
}

// A linear layout gives its levels no places, so they are put side by side.
void AddLevels(LdtkProject& project, const Fields& world, int gridSize) {
  const size_t layout =
      world.Choice("worldLayout", {"Free", "GridVania", "LinearHorizontal", "LinearVertical"});
  const std::vector<SjsonValue>& levels = world.List("levels");
  if (levels.size() > kMaxLevels)
    FailAt(world.GetLine("levels"), "the world has over {} levels", kMaxLevels);
  project.common.shared.world.isWorld = true;
  std::optional<Vec2> firstCorner;
  Vec2 next(0);
  for (const SjsonValue& value : levels) {
    const Fields level(value);
    const Vec2 size = ReadLevelSize(level);
    const Vec2 top = layout < 2 ? Vec2(level.Number("worldX", 0), level.Number("worldY", 0)) : next;
    next += layout == 2 ? Vec2(size.x, 0) : Vec2(0, size.y);
    const Vec2 corner(top.x, -top.y - size.y);
    firstCorner = firstCorner.value_or(corner);
    AddLevel(project, level, gridSize, corner - *firstCorner);
  }
}

bool IsCalled(const Fields& levelOrWorld, std::string_view wanted) {
  return levelOrWorld.Text("identifier") == wanted || levelOrWorld.Text("iid") == wanted;
}

void RequireProject(const Fields& root) {
  if (root.Has("layerInstances")) {
    FailAt(root.GetLine(),
           "this is one level of an LDtk project; load the project, with the level's name");
  }
  root.Require("jsonVersion");
  const std::string version = root.Text("jsonVersion");
  if (version.starts_with("0.") && version < "0.8" && !version.starts_with("0.10")) {
    FailAt(root.GetLine("jsonVersion"),
           "LDtk {} is not supported; save the project in 0.8 or later", Excerpt(version));
  }
}

}  // namespace

std::string LdtkProject::Resolve(std::string_view written) const {
  return CleanPath(FolderOf(path), written);
}

int ReadUid(const Fields& fields, std::string_view name) {
  return fields.Integer(name, INT32_MIN, INT32_MAX);
}

const Fields& FindDefinition(const std::map<int, Fields>& definitions, const Fields& user,
                             std::string_view name) {
  const auto found = definitions.find(ReadUid(user, name));
  if (found == definitions.end()) {
    FailAt(user.GetLine(name), R"("{}" is {}, which the project does not define)", name,
           ReadUid(user, name));
  }
  return found->second;
}

Vec2 ReadPair(const Fields& owner, std::string_view name, size_t first) {
  const std::vector<SjsonValue>& items = owner.List(name);
  const auto isNumber = [&](size_t at) {
    return at < items.size() && items[at].kind == SjsonValue::Kind::Number &&
           std::abs(items[at].number) <= Fields::kMaxCoordinate;
  };
  if (!isNumber(first) || !isNumber(first + 1)) {
    FailAt(owner.GetLine(name), R"("{}" must have {} numbers within {})", name, first + 2,
           Fields::kMaxCoordinate);
  }
  return {items[first].number, items[first + 1].number};
}

// Each tile takes a dozen values, so the usual limit would be too low.
SjsonValue ParseLdtkFile(std::string bytes) {
  return ParseContentJsonWith(
      std::move(bytes), {.maxValues = 2 * ContentFiles::kMaxValues, .packedKey = "intGridCsv"});
}

void ReadLdtkProject(WorldReading& shared, const Fields& root, std::string_view wanted) {
  RequireProject(root);
  LdtkProject project(shared);
  project.path = shared.files.GetCurrent();
  const Fields definitions = root.Object("defs");
  ReadLdtkTilesets(project, definitions);
  IndexDefinitions(definitions, "layers", project.layerDefinitions);
  IndexDefinitions(definitions, "entities", project.entityDefinitions);
  const int gridSize = root.Integer("defaultGridSize", 1, kMaxTileSize, 16);

  std::vector<Fields> worlds;
  for (const SjsonValue& world : root.List("worlds")) worlds.emplace_back(world);
  if (worlds.empty()) worlds.push_back(root);
  if (wanted.empty() && worlds.size() > 1) {
    shared.files.Note(
        root.GetLine("worlds"),
        fmt::format("only the first of {} worlds is loaded; give load the name of a world",
                    worlds.size()));
  }
  for (const Fields& world : worlds) {
    if (wanted.empty() || IsCalled(world, wanted)) return AddLevels(project, world, gridSize);
    for (const SjsonValue& level : world.List("levels")) {
      if (IsCalled(Fields(level), wanted))
        return AddLevel(project, Fields(level), gridSize, Vec2(0));
    }
  }
  FailForLevel(root.GetLine(), wanted);
}

}  // namespace tuff::tiled
