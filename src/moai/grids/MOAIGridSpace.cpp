#include "moai/grids/MOAIGridSpace.h"

#include <array>

using tuff::Cell;
using tuff::GridLayout;
using tuff::GridShape;
using tuff::Vec2;

namespace {

constexpr uint32_t kSavedRepeatX = 1;
constexpr uint32_t kSavedRepeatY = 2;

struct TilePoint {
  const char* name;
  float x;  // Fractions of the tile.
  float y;
};

// In the order of the constants' values. TOP is the lower y.
constexpr std::array<TilePoint, 9> kTilePoints{{{"TILE_LEFT_TOP", 0, 0},
                                                {"TILE_RIGHT_TOP", 1, 0},
                                                {"TILE_LEFT_BOTTOM", 0, 1},
                                                {"TILE_RIGHT_BOTTOM", 1, 1},
                                                {"TILE_LEFT_CENTER", 0, 0.5f},
                                                {"TILE_RIGHT_CENTER", 1, 0.5f},
                                                {"TILE_TOP_CENTER", 0.5f, 0},
                                                {"TILE_BOTTOM_CENTER", 0.5f, 1},
                                                {"TILE_CENTER", 0.5f, 0.5f}}};
constexpr uint32_t kTileCenter = kTilePoints.size() - 1;

std::pair<int64_t, int64_t> ToScriptCoord(Cell cell) { return {cell.x + 1, cell.y + 1}; }

template <GridShape kShape>
void BindInit(USLuaState& state, const char* name, const char* doc) {
  state.Method(
      name, doc,
      [](MOAIGridSpace& self, size_t width, size_t height, float tileWidth, float tileHeight,
         float xGutter, float yGutter) {
        self.Init(kShape, width, height, {tileWidth, tileHeight}, {xGutter, yGutter});
      },
      "width", "height", Opt("tileWidth", 1), Opt("tileHeight", 1), Opt("xGutter", 0),
      Opt("yGutter", 0), kUSLuaLeaf);
}

}  // namespace

MOAIGridSpace::MOAIGridSpace() { RTTI_SINGLE(USLuaObject) }

void MOAIGridSpace::MarkCellEdited(uint32_t address) {
  constexpr ptrdiff_t kLeastRemembered = 2048;
  if (std::ssize(mEditedCells) == 2 * kLeastRemembered)
    mEditedCells.erase(mEditedCells.begin(), mEditedCells.begin() + kLeastRemembered);
  mEditedCells.push_back(address);
  ++mGridVersion;
}

std::optional<std::span<const uint32_t>> MOAIGridSpace::ListEditsSince(uint64_t version) const {
  if (mGridVersion - version > mEditedCells.size()) return std::nullopt;
  return std::span(mEditedCells).last(static_cast<size_t>(mGridVersion - version));
}

void MOAIGridSpace::MarkLayoutEdited() {
  mLayoutStamp.NoteEdit();
  MarkGridEdited();
  OnLayoutChanged();
}

void MOAIGridSpace::Resize(const GridLayout& layout) {
  USCheckAllocation(static_cast<double>(layout.width), 1);
  USCheckAllocation(static_cast<double>(layout.height), 1);
  ResetCells(layout.CountCells());
  mLayout = layout;
  MarkLayoutEdited();
}

void MOAIGridSpace::SetSize(size_t width, size_t height, float cellWidth, float cellHeight,
                            float xOffset, float yOffset, std::optional<float> tileWidth,
                            std::optional<float> tileHeight) {
  GridLayout layout = mLayout;
  layout.width = static_cast<int64_t>(width);
  layout.height = static_cast<int64_t>(height);
  layout.cellSize = {cellWidth, cellHeight};
  layout.tileOffset = {xOffset, yOffset};
  layout.tileSize = {tileWidth.value_or(cellWidth), tileHeight.value_or(cellHeight)};
  Resize(layout);
}

void MOAIGridSpace::Init(GridShape shape, size_t width, size_t height, Vec2 tile, Vec2 gutter) {
  GridLayout layout = mLayout;
  layout.shape = shape;
  layout.width = static_cast<int64_t>(width);
  layout.height = static_cast<int64_t>(height);
  layout.cellSize = tile;
  layout.tileOffset = gutter / 2.f;
  layout.tileSize = tile - gutter;
  if (layout.IsStaggered()) {
    layout.cellSize.y = tile.y / 2;
    layout.tileOffset.y -= tile.y / 4;
  }
  if (shape == GridShape::Hex) {
    layout.cellSize.x = tile.x * 1.5f;
    layout.tileOffset.x += tile.x / 4;
  }
  if (shape == GridShape::Oblique) layout.tileSize.x += tile.x;
  Resize(layout);
}

void MOAIGridSpace::SetShape(GridShape shape) {
  mLayout.shape = shape;
  MarkLayoutEdited();
}

void MOAIGridSpace::SetRepeat(bool repeatX, std::optional<bool> repeatY) {
  mLayout.repeatX = repeatX;
  mLayout.repeatY = repeatY.value_or(repeatX);
  MarkLayoutEdited();
}

void MOAIGridSpace::SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) {
  const auto pair = [&](const char* x, const char* y, Vec2 fallback) {
    return Vec2(state.GetField(-1, x, fallback.x), state.GetField(-1, y, fallback.y));
  };
  GridLayout layout;
  layout.width = state.GetField<int64_t>(-1, "mWidth", 0);
  layout.height = state.GetField<int64_t>(-1, "mHeight", 0);
  layout.cellSize = pair("mCellWidth", "mCellHeight", layout.cellSize);
  layout.tileSize = pair("mTileWidth", "mTileHeight", layout.cellSize);
  layout.tileOffset = pair("mXOff", "mYOff", layout.tileOffset);
  layout.shape = static_cast<GridShape>(state.GetField<uint32_t>(-1, "mShape", 0));
  const auto repeat = state.GetField<uint32_t>(-1, "mRepeat", 0);
  layout.repeatX = (repeat & kSavedRepeatX) != 0;
  layout.repeatY = (repeat & kSavedRepeatY) != 0;
  Resize(layout);
}

void MOAIGridSpace::SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) {
  state.SetField(-1, "mWidth", mLayout.width);
  state.SetField(-1, "mHeight", mLayout.height);
  state.SetField(-1, "mCellWidth", mLayout.cellSize.x);
  state.SetField(-1, "mCellHeight", mLayout.cellSize.y);
  state.SetField(-1, "mTileWidth", mLayout.tileSize.x);
  state.SetField(-1, "mTileHeight", mLayout.tileSize.y);
  state.SetField(-1, "mXOff", mLayout.tileOffset.x);
  state.SetField(-1, "mYOff", mLayout.tileOffset.y);
  state.SetField(-1, "mShape", mLayout.shape);
  state.SetField(-1, "mRepeat",
                 (mLayout.repeatX ? kSavedRepeatX : 0) | (mLayout.repeatY ? kSavedRepeatY : 0));
}

void MOAIGridSpace::RegisterLuaClass(USLuaState& state) {
  state.Constant("RECT_SHAPE", GridShape::Rect);
  state.Constant("DIAMOND_SHAPE", GridShape::Diamond);
  state.Constant("OBLIQUE_SHAPE", GridShape::Oblique);
  state.Constant("HEX_SHAPE", GridShape::Hex);
  state.Constant("AXIAL_HEX_SHAPE", GridShape::AxialHex);
  state.Constant("TILE_X_FLIP", tuff::kTileXFlip);
  state.Constant("TILE_Y_FLIP", tuff::kTileYFlip);
  state.Constant("TILE_XY_FLIP", tuff::kTileXYFlip);
  state.Constant("TILE_HIDE", tuff::kTileHide);
  for (size_t i = 0; i < kTilePoints.size(); ++i) state.Constant(kTilePoints[i].name, i);
}

void MOAIGridSpace::RegisterLuaFuncs(USLuaState& state) {
  using Self = const MOAIGridSpace&;
  state.Method<&MOAIGridSpace::SetSize>(
      "setSize", "Sets the number of cells, their size and the tile's place in each.", "width",
      "height", Opt("cellWidth", 1), Opt("cellHeight", 1), Opt("xOff", 0), Opt("yOff", 0),
      Opt("tileWidth"), Opt("tileHeight"), kUSLuaLeaf);
  state.Method<&MOAIGridSpace::SetShape>("setShape", "Changes the shape and keeps the sizes.",
                                         Opt("shape", GridShape::Rect), kUSLuaLeaf);
  state.Method<&MOAIGridSpace::SetRepeat>("setRepeat", "Draws the grid endlessly along an axis.",
                                          Opt("repeatX", true), Opt("repeatY"), kUSLuaLeaf);
  BindInit<GridShape::Rect>(state, "initRectGrid", "Lays out rectangular tiles.");
  BindInit<GridShape::Diamond>(state, "initDiamondGrid", "Lays out diamonds in staggered rows.");
  BindInit<GridShape::Oblique>(state, "initObliqueGrid", "Lays out slanted tiles.");
  BindInit<GridShape::AxialHex>(state, "initAxialHexGrid", "Lays out point-topped hexagons.");
  state.Method(
      "initHexGrid", "Lays out flat-topped hexagons in staggered rows.",
      [](MOAIGridSpace& self, size_t width, size_t height, float radius, float xGutter,
         float yGutter) {
        const Vec2 tile = Vec2(2, std::numbers::sqrt3_v<float>) * radius;
        self.Init(GridShape::Hex, width, height, tile, {xGutter, yGutter});
      },
      "width", "height", Opt("radius", 1), Opt("xGutter", 0), Opt("yGutter", 0), kUSLuaLeaf);

  state.Method(
      "getSize", "Returns the number of columns and rows.",
      [](Self self) { return std::pair(self.mLayout.width, self.mLayout.height); }, kUSLuaLeaf);
  state.Method("getCellSize", "Returns a cell's width and height.",
               [](Self self) { return self.mLayout.cellSize; });
  state.Method("getTileSize", "Returns a tile's width and height.",
               [](Self self) { return self.mLayout.tileSize; });
  state.Method("getOffset", "Returns a tile's offset within its cell.",
               [](Self self) { return self.mLayout.tileOffset; });
  state.Method(
      "getTileLoc", "Returns a point of a tile in model space, by default its centre.",
      [](Self self, int x, int y, uint32_t position) {
        const TilePoint& point = kTilePoints[std::min(position, kTileCenter)];
        return self.mLayout.GetTileCorner(ScriptCell(x, y)) +
               self.mLayout.tileSize * Vec2(point.x, point.y);
      },
      "xTile", "yTile", Opt("position", kTileCenter));
  state.Method(
      "locToCoord", "Returns the column and row that own a point, inside the grid or not.",
      [](Self self, float x, float y) {
        return ToScriptCoord(self.mLayout.CountCells() != 0 ? self.mLayout.Pick({x, y}) : Cell{});
      },
      "x", "y");
  state.Method(
      "locToCellAddr", "Returns the address of the cell that owns a point, wrapped into the grid.",
      [](Self self, float x, float y) {
        return self.mLayout.GetAddress(self.mLayout.Pick({x, y})) + 1;
      },
      "x", "y");
  state.Method(
      "getCellAddr", "Returns a cell's address, wrapped into the grid.",
      [](Self self, int x, int y) { return self.mLayout.GetAddress(ScriptCell(x, y)) + 1; },
      "xTile", "yTile");
  state.Method(
      "cellAddrToCoord", "Returns the column and row of an address, wrapped into the grid.",
      [](Self self, int address) {
        return ToScriptCoord(self.mLayout.GetCell(int64_t{address} - 1));
      },
      "cellAddr");
  state.Method(
      "wrapCoord", "Wraps a column and row into the grid.",
      [](Self self, int x, int y) { return ToScriptCoord(self.mLayout.Wrap(ScriptCell(x, y))); },
      "xTile", "yTile");
}
