#include "moai/content/MapReading.h"

namespace tuff::tiled {
namespace {

constexpr int kMaxTileId = static_cast<int>(kMaxGid);

Vec2 ReadObjectAnchor(const Fields& fields, Orientation orientation) {
  const size_t choice =
      fields.Choice("objectalignment", {"unspecified", "bottomleft", "bottom", "bottomright",
                                        "left", "center", "right", "topleft", "top", "topright"});
  if (choice == 0) return {orientation == Orientation::Isometric ? 0.5f : 0.f, 0};
  return Vec2((choice - 1) % 3, (choice - 1) / 3) / 2.f;
}

// A picture that cannot be read fails only a map that uses it.
std::optional<TilePicture> ReadOwnPicture(MapReading& reading, const Fields& tile, uint32_t gid) {
  if (tile.Text("image").empty()) return std::nullopt;
  const Result<size_t> image = AddImageOf(reading, tile);
  if (!image) {
    reading.files.Note(tile.GetLine("image"), image.GetReason() + "; its tile draws nothing");
    reading.missingPictures[gid] = image.GetReason();
    return std::nullopt;
  }
  const glm::ivec2 whole = reading.map.images[*image].size;
  return TilePicture{*image,
                     {tile.Integer("x", 0, kMaxTileSize, 0), tile.Integer("y", 0, kMaxTileSize, 0)},
                     {tile.Integer("width", 1, kMaxTileSize, whole.x),
                      tile.Integer("height", 1, kMaxTileSize, whole.y)}};
}

// A tileset with an isometric grid has its shapes drawn on a diamond at the foot of the picture.
Affine3D ReadShapeSpace(const Fields& tileset, Vec2 pictureSize) {
  if (!tileset.Has("grid")) return {};
  const Fields grid = tileset.Object("grid");
  if (grid.Text("orientation") != "isometric") return {};
  MapGeometry cell;
  cell.orientation = Orientation::Isometric;
  cell.tileSize = {grid.Integer("width", 1, kMaxTileSize), grid.Integer("height", 1, kMaxTileSize)};
  cell.statedHeight = 1;
  return Affine3D::Translation({0, pictureSize.y - static_cast<float>(cell.tileSize.y), 0}) *
         cell.GetObjectsToScreen();
}

Tile ReadTile(MapReading& reading, const Fields& owner, const Tileset& tileset,
              const Fields& fields, uint32_t id) {
  reading.files.Spend(sizeof(Tile), fields.GetLine());
  Tile tile;
  tile.type = ReadType(fields);
  tile.properties = ReadProperties(reading, fields);
  tile.defaultCount = InheritDefaults(reading, tile.type, tile.properties, fields.GetLine());
  tile.sortOffset = FindSortOffset(tile.properties);
  if (!tileset.sheet) tile.picture = ReadOwnPicture(reading, fields, tileset.firstGid + id);
  int64_t end = 0;
  for (const SjsonValue& entry : fields.List("animation")) {
    const Fields frame(entry);
    const int duration = frame.Integer("duration", 0, INT32_MAX);
    end = duration > 0 ? end + duration : INT64_MAX;
    tile.frames.push_back({static_cast<uint32_t>(frame.Integer("tileid", 0, kMaxTileId)), end});
    if (duration == 0) break;
  }
  if (fields.Has("objectgroup")) {
    const Vec2 size = tile.picture ? tile.picture->size : Vec2(tileset.tileSize);
    const Affine3D space = ReadShapeSpace(owner, size);
    for (const SjsonValue& entry : fields.Object("objectgroup").List("objects")) {
      tile.shapes.push_back(ReadTileShape(reading, Fields(entry), space, size));
    }
  }
  return tile;
}

void ReadTileset(MapReading& reading, const Fields& fields, Tileset& tileset) {
  tileset.name = fields.Text("name");
  tileset.type = fields.Text("class");
  tileset.properties = ReadProperties(reading, fields);
  InheritDefaults(reading, tileset.type, tileset.properties, fields.GetLine());
  tileset.sheet = ReadImage(reading, fields);
  if (tileset.sheet) {
    reading.map.images[*tileset.sheet].isSharp = true;
    tileset.tileSize = {fields.Integer("tilewidth", 1, kMaxTileSize),
                        fields.Integer("tileheight", 1, kMaxTileSize)};
    tileset.margin = fields.Integer("margin", 0, kMaxTileSize, 0);
    tileset.spacing = fields.Integer("spacing", 0, kMaxTileSize, 0);
    const glm::ivec2 room =
        reading.map.images[*tileset.sheet].size - tileset.margin + tileset.spacing;
    const glm::ivec2 count = glm::max(room / (tileset.tileSize + tileset.spacing), 0);
    tileset.sheetTiles = count;
    tileset.idCount = static_cast<uint32_t>(std::min<int64_t>(int64_t{count.x} * count.y, kMaxGid));
  }
  if (fields.Has("tileoffset")) {
    const Fields offset = fields.Object("tileoffset");
    tileset.offset = {offset.Number("x", 0), -offset.Number("y", 0)};
  }
  tileset.objectAnchor = ReadObjectAnchor(fields, reading.map.geometry.orientation);
  tileset.fillsCell = fields.Choice("tilerendersize", {"tile", "grid"}) == 1;
  tileset.keepsAspect = fields.Choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;

  const SjsonValue* tiles = fields.Find("tiles");
  // Before Tiled 1.2, the tiles were an object with their ids as keys.
  const bool isKeyed = tiles && tiles->kind == SjsonValue::Kind::Object;
  for (const SjsonValue& entry : isKeyed ? tiles->items : fields.List("tiles")) {
    SjsonValue key;
    if (isKeyed) {
      key.kind = SjsonValue::Kind::Object;
      key.items.push_back({SjsonValue::Kind::String, entry.line, 0, entry.key, "id", {}});
    }
    const auto id =
        static_cast<uint32_t>(Fields(isKeyed ? key : entry).Integer("id", 0, kMaxTileId));
    (*tileset.tiles)[id] = ReadTile(reading, fields, tileset, Fields(entry), id);
    tileset.idCount = std::max(tileset.idCount, id + 1);
  }
}

float MeasureOverhang(const Tileset& tileset, const MapGeometry& geometry) {
  const Vec2 cell(geometry.tileSize);
  // Staggered cells are rounded down, and hexagonal tiles may turn by any multiple of 60 degrees.
  const float spare = geometry.orientation == Orientation::Orthogonal ? 0 : 0.5f;
  const auto longest = [](Vec2 size) { return std::max(std::abs(size.x), std::abs(size.y)); };
  const auto measure = [&](Vec2 size) {
    const Vec2 box = tileset.fillsCell ? cell : size;
    return std::max(longest(box) - std::min(cell.x, cell.y), 0.f) + spare * longest(box) +
           longest(tileset.offset * box / size);
  };
  float overhang = tileset.sheet ? measure(tileset.tileSize) : 0;
  for (const auto& [id, tile] : *tileset.tiles) {
    if (tile.picture) overhang = std::max(overhang, measure(tile.picture->size));
  }
  return overhang + longest(geometry.skew);
}

}  // namespace

void RequirePicture(const MapReading& reading, uint32_t index, int line) {
  const auto missing = reading.missingPictures.find(GidOf(index));
  if (missing != reading.missingPictures.end()) FailAt(line, "{}", missing->second);
}

void AddTileset(MapReading& reading, const Fields& entry, uint32_t firstGid) {
  MapData& map = reading.map;
  reading.files.Spend(sizeof(Tileset), entry.GetLine());
  Tileset tileset;
  tileset.firstGid = firstGid;
  if (const std::string source = entry.Text("source"); source.empty()) {
    ReadTileset(reading, entry, tileset);
  } else {
    tileset.path = reading.files.Resolve(source);
    reading.files.Read(tileset.path, entry.GetLine("source"), ParseTiledFile,
                       [&](const Fields& root) {
                         RequireFileType(root, "tileset");
                         ReadTileset(reading, root, tileset);
                       });
  }
  map.overhang = std::max(map.overhang, MeasureOverhang(tileset, map.geometry));
  map.tilesets.push_back(std::move(tileset));
}

}  // namespace tuff::tiled
