#include <algorithm>

#include "moai/content/LdtkReading.h"

namespace tuff::tiled {
namespace {

// LDtk lists a layer's tiles in drawing order, at any pixel. This puts into the grid those that
// fill a cell and cover nothing, and keeps the rest loose.
class TileStacker {
 public:
  TileStacker(ContentFiles& files, const Tileset& tileset, const Fields& definition,
              const LdtkPlace& place, MapLayer& layer)
      : mFiles(files),
        mTileset(tileset),
        mPlace(place),
        mLayer(layer),
        mColumns(layer.geometry.cells.last.x + 1),
        mIndices(layer.chunks.front().indices),
        mDepths(mIndices.size()),
        mPivot(definition.Number("tilePivotX", 0), definition.Number("tilePivotY", 0)),
        mSpare(place.gridSize - Vec2(tileset.tileSize)) {
    layer.tileShift = Vec2(mPivot.x, 1 - mPivot.y) * mSpare;
  }

  void Add(const Fields& tile, bool isAutomatic) {
    const int flips = tile.Integer("f", 0, 3, 0);
    const auto id = static_cast<uint32_t>(tile.Integer("t", 0, kMaxGid));
    const Vec2 position = ReadPair(tile, "px");
    const Vec2 flipped(flips % 2, flips / 2);
    // A tile is mirrored about its cell. The pivot moves an auto-layer's tiles by a share of a
    // cell.
    const Vec2 shift = isAutomatic ? mPivot * mPlace.gridSize + flipped * mSpare
                                   : glm::abs(flipped - mPivot) * mSpare;
    const Vec2 topLeft = position + shift;
    const Vec2 size(mTileset.tileSize);
    const Vec2 corner(topLeft.x, mPlace.levelSize.y - topLeft.y - size.y);
    const Rect box{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    if (id >= mTileset.idCount || !box.Touches(*mLayer.clip)) return;

    const Cell home = FindCell(position + mPlace.gridSize / 2);
    const Vec2 fromCell = corner - mLayer.geometry.GetCorner(home);
    const Vec2 past = glm::max(-fromCell, fromCell - mSpare);
    mLayer.overhang = std::max({mLayer.overhang, past.x, past.y});

    LooseTile loose;
    // Placed tiles are drawn cell by cell, whatever they cover.
    loose.depth = isAutomatic
                      ? Cover({FindCell(topLeft), FindCell(topLeft + size - 1.f)}, tile.GetLine())
                      : Cover({home, home}, tile.GetLine());
    loose.row = static_cast<int32_t>(home.y);
    loose.column = static_cast<int32_t>(home.x);
    loose.index = (mTileset.firstGid + id) | (flips % 2 != 0 ? kTileXFlip : 0) |
                  (flips / 2 != 0 ? kTileYFlip : 0);
    loose.opacity = Clamp01(tile.Number("a", 1));
    loose.corner = corner;
    uint32_t& inCell = mIndices[GetAddress(home)];
    if (loose.depth == 0 && inCell == 0 && loose.opacity == 1 && fromCell == mLayer.tileShift) {
      inCell = loose.index;
    } else {
      mLayer.looseTiles.push_back(loose);
    }
  }

  void Finish() {
    std::vector<LooseTile>& tiles = mLayer.looseTiles;
    for (LooseTile& tile : tiles) tile.cellIndex = mIndices[GetAddress({tile.column, tile.row})];
    std::sort(tiles.begin(), tiles.end(),
              [](const LooseTile& a, const LooseTile& b) { return a.GetOrder() < b.GetOrder(); });
  }

 private:
  size_t GetAddress(Cell cell) const { return static_cast<size_t>(cell.y * mColumns + cell.x); }

  // Returns the nearest cell of the grid.
  Cell FindCell(Vec2 pixel) const {
    const Cell last = mLayer.geometry.cells.last;
    const Vec2 cell = glm::clamp(pixel / mPlace.gridSize, Vec2(0), Vec2(last.x, last.y));
    return {static_cast<int64_t>(cell.x), static_cast<int64_t>(cell.y)};
  }

  // Returns the depth of a new tile over these cells.
  uint32_t Cover(const CellRange& cells, int line) {
    mFiles.Spend(sizeof(LooseTile) + static_cast<uint64_t>(cells.Count()), line);
    const auto forEachDepth = [&](auto&& visit) {
      for (int64_t y = cells.first.y; y <= cells.last.y; ++y) {
        for (int64_t x = cells.first.x; x <= cells.last.x; ++x) visit(mDepths[GetAddress({x, y})]);
      }
    };
    uint32_t depth = 0;
    forEachDepth([&](uint32_t each) { depth = std::max(depth, each); });
    forEachDepth([&](uint32_t& each) { each = depth + 1; });
    return depth;
  }

  ContentFiles& mFiles;
  const Tileset& mTileset;
  const LdtkPlace& mPlace;
  MapLayer& mLayer;
  int64_t mColumns;
  std::vector<uint32_t>& mIndices;
  std::vector<uint32_t> mDepths;  // For each cell, that of the next tile to cover it.
  Vec2 mPivot;
  Vec2 mSpare;  // By how much a cell is larger than a tile.
};

CellValues ReadCellValues(ContentFiles& files, const Fields& instance, const Fields& definition,
                          const CellRange& cells) {
  CellValues values;
  values.chunk = {cells,
                  ReadGids(instance.Require("intGridCsv"), static_cast<size_t>(cells.Count()))};
  for (const SjsonValue& entry : definition.List("intGridValues")) {
    const Fields fields(entry);
    const int value = fields.Integer("value", 0, kMaxGid);
    const std::string name = fields.Text("identifier", fmt::format("{}", value));
    files.Spend(sizeof entry + name.size(), instance.GetLine());
    values.names[value] = name;
  }
  return values;
}

}  // namespace

void ReadLdtkCells(LdtkProject& project, const Fields& instance, const Fields& definition,
                   const LdtkPlace& place, MapLayer& layer) {
  ContentFiles& files = project.common.files;
  const CellRange& cells = layer.geometry.cells;
  const auto count = static_cast<size_t>(cells.Count());
  RequireFewCells(cells, instance.GetLine());
  // Charges for the data, and for the grid that the layer will get.
  const size_t gridBytes = 2 * count * sizeof(uint32_t);
  files.Spend(gridBytes, instance.GetLine());
  layer.kind = LayerKind::Tiles;
  layer.clip = Rect{-layer.offset.x, -layer.offset.y, place.levelSize.x - layer.offset.x,
                    place.levelSize.y - layer.offset.y};
  if (instance.Text("__type") == "IntGrid") {
    files.Spend(gridBytes, instance.GetLine());
    layer.values = ReadCellValues(files, instance, definition, cells);
  }

  const std::vector<SjsonValue>& placed = instance.List("gridTiles");
  const std::vector<SjsonValue>& automatic = instance.List("autoLayerTiles");
  if (count == 0 || (placed.empty() && automatic.empty())) return;
  const int line = instance.GetLine("__tilesetDefUid");
  if (!instance.Has("__tilesetDefUid")) {
    return files.Note(line,
                      fmt::format(R"(the layer "{}" has no tileset, so its tiles are not drawn)",
                                  Excerpt(layer.name)));
  }
  const auto sheet = project.sheets.find(ReadUid(instance, "__tilesetDefUid"));
  if (sheet == project.sheets.end())
    FailAt(line, "the project does not define the layer's tileset");
  const std::string& fault = sheet->second.fault;
  if (sheet->second.lacksFile) FailAt(line, "{}", fault);
  if (!fault.empty()) files.Note(line, fault + ", so its tiles draw nothing");

  layer.chunks.push_back({cells, std::vector<uint32_t>(count)});
  TileStacker stacker(files, project.common.map.tilesets[sheet->second.tileset], definition, place,
                      layer);
  for (const SjsonValue& tile : automatic) stacker.Add(Fields(tile), true);
  for (const SjsonValue& tile : placed) stacker.Add(Fields(tile), false);
  stacker.Finish();
}

}  // namespace tuff::tiled
