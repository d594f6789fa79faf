#include "moai/content/MapData.h"
#include "moai/content/MapReading.h"
#include "moai/files/Path.h"

namespace tuff::tiled {
namespace {

MapGeometry ReadGeometry(const Fields& root) {
  MapGeometry geometry;
  geometry.orientation = static_cast<Orientation>(
      root.Choice("orientation", {"orthogonal", "oblique", "isometric", "staggered", "hexagonal"}));
  geometry.tileSize = {root.Integer("tilewidth", 1, kMaxTileSize),
                       root.Integer("tileheight", 1, kMaxTileSize)};
  geometry.statedHeight = root.Integer("height", 0, kMaxCellCoordinate);
  geometry.staggersX = root.Choice("staggeraxis", {"y", "x"}) == 1;
  geometry.staggersEven = root.Choice("staggerindex", {"odd", "even"}) == 1;
  if (geometry.orientation == Orientation::Hexagonal) {
    geometry.hexSide = root.Integer("hexsidelength", 0, kMaxTileSize, 0);
  }
  if (geometry.orientation == Orientation::Oblique) {
    geometry.skew = {root.Integer("skewx", -kMaxTileSize, kMaxTileSize, 0),
                     root.Integer("skewy", -kMaxTileSize, kMaxTileSize, 0)};
    if (int64_t{geometry.skew.x} * geometry.skew.y ==
        int64_t{geometry.tileSize.x} * geometry.tileSize.y) {
      FailAt(root.GetLine("skewx"), "the skew leaves the cells no area");
    }
  }
  if (geometry.orientation <= Orientation::Oblique) {
    const size_t order =
        root.Choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    geometry.drawsUpward = order % 2 == 1;
    geometry.drawsLeftward = order >= 2;
  }
  return geometry;
}

CellRange ReadCellRange(const Fields& block) {
  const Cell first{block.Integer("x", -kMaxCellCoordinate, kMaxCellCoordinate, 0),
                   block.Integer("y", -kMaxCellCoordinate, kMaxCellCoordinate, 0)};
  const CellRange cells{first,
                        {first.x + block.Integer("width", 0, kMaxCellCoordinate) - 1,
                         first.y + block.Integer("height", 0, kMaxCellCoordinate) - 1}};
  RequireFewCells(cells, block.GetLine());
  return cells;
}

// A gid past the end of its tileset is only left out, since Tiled opens such maps too.
void RequireTilesets(const MapReading& reading, const std::vector<uint32_t>& indices, int line) {
  const MapData& map = reading.map;
  const uint32_t firstGid = map.tilesets.empty() ? UINT32_MAX : map.tilesets.front().firstGid;
  for (const uint32_t index : indices) {
    if (index != 0 && GidOf(index) < firstGid) {
      FailAt(line, "the tile {} is in none of the map's tilesets", GidOf(index));
    }
    if (!reading.missingPictures.empty()) RequirePicture(reading, index, line);
  }
}

void ReadChunks(MapReading& reading, const Fields& fields, bool isInfinite, MapLayer& layer) {
  const auto add = [&](const Fields& block) {
    const CellRange cells = ReadCellRange(block);
    const auto count = static_cast<size_t>(cells.Count());
    if (count == 0) return;
    reading.files.Spend(count * sizeof(uint32_t), block.GetLine());
    layer.chunks.push_back({cells, ReadTileData(fields, block, count)});
    RequireTilesets(reading, layer.chunks.back().indices, block.GetLine("data"));
  };
  for (const SjsonValue& chunk : fields.List("chunks")) add(Fields(chunk));
  if (fields.Has("chunks")) return;
  // An empty layer of an infinite map has no chunks, and a size that means nothing.
  const SjsonValue* data = fields.Find("data");
  const bool isBlank = !data || (data->items.empty() &&
                                 data->text.find_first_not_of(" \t\r\n") == std::string::npos);
  if (!isInfinite || !isBlank) add(fields);
}

void ReadObjects(MapReading& reading, const Fields& fields, MapLayer& layer) {
  std::vector<float> depths;
  for (const SjsonValue& value : fields.List("objects")) {
    const Fields entry(value);
    const MapObject& object = layer.objects.emplace_back(ReadMapObject(reading, entry));
    if ((object.index != 0 || object.text) && object.visible) {
      layer.drawOrder.push_back(static_cast<uint32_t>(depths.size()));
    }
    const Vec2 position(entry.Number("x", 0), entry.Number("y", 0));
    depths.push_back(reading.map.geometry.GetObjectsToScreen().TransformPoint(position).y);
  }
  if (fields.Choice("draworder", {"topdown", "index"}) == 0) {
    std::stable_sort(layer.drawOrder.begin(), layer.drawOrder.end(),
                     [&](uint32_t a, uint32_t b) { return depths[a] < depths[b]; });
  }
}

LayerBlend ReadBlend(ContentFiles& files, const Fields& fields) {
  constexpr std::array<std::string_view, 5> kModes{"normal", "add", "multiply", "screen",
                                                   "exclusion"};
  const std::string mode = fields.Text("mode", kModes[0]);
  for (size_t i = 0; i < kModes.size(); ++i) {
    if (kModes[i] == mode) return static_cast<LayerBlend>(i);
  }
  files.Note(fields.GetLine("mode"),
             fmt::format(R"(the blend mode "{}" is not supported, and is drawn as "normal")",
                         Excerpt(mode)));
  return LayerBlend::Normal;
}

MapLayer ReadLayer(MapReading& reading, const Fields& fields, bool isInfinite) {
  MapLayer layer;
  fields.Require("type");
  layer.kind = static_cast<LayerKind>(
      fields.Choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"}));
  layer.name = fields.Text("name");
  layer.type = fields.Text("class");
  layer.properties = ReadProperties(reading, fields);
  InheritDefaults(reading, layer.type, layer.properties, fields.GetLine());
  layer.blend = ReadBlend(reading.files, fields);
  layer.visible = fields.Flag("visible", true);
  const Color tint = fields.Colour("tintcolor").value_or(Color(1));
  layer.color = Color(Vec3(tint), 1) * tint.a * Clamp01(fields.Number("opacity", 1));
  layer.parallax = {fields.Number("parallaxx", 1), fields.Number("parallaxy", 1)};
  // Image layers had a position before layers had offsets.
  const bool isImage = layer.kind == LayerKind::Image;
  layer.offset = {fields.Number("offsetx", isImage ? fields.Number("x", 0) : 0),
                  0 - fields.Number("offsety", isImage ? fields.Number("y", 0) : 0)};
  if (layer.kind == LayerKind::Tiles) ReadChunks(reading, fields, isInfinite, layer);
  if (layer.kind == LayerKind::Objects) ReadObjects(reading, fields, layer);
  if (const std::optional<size_t> image = isImage ? ReadImage(reading, fields) : std::nullopt) {
    const Vec2 size(reading.map.images[*image].size);
    layer.image = Patch{{*image, Vec2(0), size},
                        {0, 0, size.x, size.y},
                        fields.Flag("repeatx", false),
                        fields.Flag("repeaty", false)};
  }
  return layer;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the parsers allow
void ReadLayers(MapReading& reading, const Fields& owner, std::optional<size_t> parent,
                bool isInfinite) {
  std::vector<MapLayer>& layers = reading.map.layers;
  for (const SjsonValue& entry : owner.List("layers")) {
    const size_t number = layers.size();
    if (number == kMaxLayers) FailAt(entry.line, "the map has over {} layers", kMaxLayers);
    MapLayer& layer = layers.emplace_back(ReadLayer(reading, Fields(entry), isInfinite));
    layer.parent = parent;
    layer.worldOffset = layer.offset + (parent ? layers[*parent].worldOffset : Vec2(0));
    // Each object is given to scripts with its layer's name.
    reading.files.Spend(uint64_t{layer.name.size()} * layer.objects.size(), entry.line);
    if (layer.kind == LayerKind::Group) ReadLayers(reading, Fields(entry), number, isInfinite);
    layers[number].end = layers.size();
  }
}

void ReadTilesets(MapReading& reading, const Fields& root) {
  std::vector<std::pair<int, Fields>> entries;
  for (const SjsonValue& value : root.List("tilesets")) {
    if (entries.size() == kMaxTilesets)
      FailAt(value.line, "the map has over {} tilesets", kMaxTilesets);
    const Fields entry(value);
    entries.emplace_back(entry.Integer("firstgid", 1, kMaxGid), entry);
  }
  std::stable_sort(entries.begin(), entries.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& [firstGid, entry] : entries) {
    AddTileset(reading, entry, static_cast<uint32_t>(firstGid));
  }
}

CellRange EncloseChunks(const std::vector<MapLayer>& layers) {
  CellRange all;
  for (const MapLayer& layer : layers) {
    for (const TileChunk& chunk : layer.chunks) {
      const auto [first, last] = chunk.cells;
      if (all.IsEmpty()) all = chunk.cells;
      all = {{std::min(all.first.x, first.x), std::min(all.first.y, first.y)},
             {std::max(all.last.x, last.x), std::max(all.last.y, last.y)}};
    }
  }
  return all;
}

}  // namespace

MapData ReadTiledMap(WorldReading& shared, const Fields& root) {
  RequireFileType(root, "map");
  MapReading reading(shared);
  FindClasses(reading);
  MapData& map = reading.map;
  map.name = NameOfMap(reading.files.GetCurrent());
  map.type = root.Text("class");
  map.geometry = ReadGeometry(root);
  map.background = root.Colour("backgroundcolor");
  map.properties = ReadProperties(reading, root);
  InheritDefaults(reading, map.type, map.properties, root.GetLine());
  const bool isInfinite = root.Flag("infinite", false);
  ReadTilesets(reading, root);
  ReadLayers(reading, root, std::nullopt, isInfinite);

  CellRange cells = isInfinite ? EncloseChunks(map.layers) : CellRange{};
  if (cells.IsEmpty()) cells = ReadCellRange(root);
  RequireFewCells(cells, root.GetLine());
  map.geometry.SetCells(cells);

  // Only now is it known where the world's origin is.
  const Affine3D toWorld = map.geometry.GetScreenToWorld();
  const Vec2 parallaxOrigin = toWorld.TransformPoint(
      Vec2(root.Number("parallaxoriginx", 0), root.Number("parallaxoriginy", 0)));
  for (MapLayer& layer : map.layers) {
    for (MapObject& object : layer.objects) object.placement = toWorld * object.placement;
    if (layer.image) layer.image->place = toWorld.TransformRect(layer.image->place);
    layer.parallaxOrigin = parallaxOrigin;
    layer.geometry = map.geometry;
    layer.overhang = map.overhang;
    if (layer.kind != LayerKind::Tiles) continue;
    // Charges for the grid that the layer will get.
    reading.files.Spend(static_cast<uint64_t>(cells.Count()) * sizeof(uint32_t), root.GetLine());
  }
  return std::move(map);
}

std::string NameOfMap(std::string_view path) {
  const std::string_view name = NameOf(path);
  return std::string(name.substr(0, name.rfind('.')));
}

void RequireFewCells(const CellRange& cells, int line) {
  if (cells.Count() <= kMaxCellsInLayer) return;
  FailAt(line, "{} x {} cells are past the limit of {}", cells.last.x - cells.first.x + 1,
         cells.last.y - cells.first.y + 1, kMaxCellsInLayer);
}

void RequireFileType(const Fields& root, std::string_view type) {
  const std::string actual = root.Text("type", type);
  if (actual != type) {
    FailAt(root.GetLine("type"), "expected a Tiled {}, got \"{}\"", type, Excerpt(actual));
  }
}

}  // namespace tuff::tiled
