#pragma once

#include "moai/core/Bounds.h"

namespace tuff {

// A column and a row, counting from 0. It may lie outside the grid.
struct Cell {
  int64_t x = 0;
  int64_t y = 0;

  bool operator==(const Cell&) const = default;
};

// A block of cells, both corners included.
struct CellRange {
  Cell first{0, 0};
  Cell last{-1, -1};

  bool IsEmpty() const { return last.x < first.x || last.y < first.y; }
  int64_t Count() const { return IsEmpty() ? 0 : (last.x - first.x + 1) * (last.y - first.y + 1); }
  bool Contains(const CellRange& other) const {
    return first.x <= other.first.x && first.y <= other.first.y && last.x >= other.last.x &&
           last.y >= other.last.y;
  }
};

// The numbers are stored in saves. Any other number behaves as Rect.
enum class GridShape : uint32_t {
  Rect = 0,
  Diamond = 0x80000001,
  Oblique = 2,
  Hex = 0x80000003,
  AxialHex = 4,
};

// Where a grid's cells and tiles lie. It is a plain value, so a loop can work from a copy while
// scripts change the grid.
struct GridLayout {
  // A repeating axis ends this many cells away. Floats lose precision long before that.
  static constexpr int64_t kFarthestCell = 1 << 30;

  int64_t width = 0;
  int64_t height = 0;
  Vec2 cellSize{1};
  Vec2 tileSize{1};
  Vec2 tileOffset{0};
  GridShape shape = GridShape::Rect;
  bool repeatX = false;
  bool repeatY = false;

  size_t CountCells() const { return static_cast<size_t>(width * height); }
  bool Repeats() const { return repeatX || repeatY; }
  bool IsStaggered() const { return shape == GridShape::Diamond || shape == GridShape::Hex; }
  bool Contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  }

  // These three wrap into the grid, whether or not it repeats. Addresses count from 0.
  Cell Wrap(Cell cell) const {
    return CountCells() != 0 ? Cell{Modulo(cell.x, width), Modulo(cell.y, height)} : Cell{};
  }
  size_t GetAddress(Cell cell) const {
    if (!Contains(cell)) cell = Wrap(cell);
    return static_cast<size_t>(cell.y * width + cell.x);
  }
  Cell GetCell(int64_t address) const {
    if (CountCells() == 0) return {};
    address = Modulo(address, width * height);
    return {address % width, address / width};
  }

  Vec2 GetCellCorner(Cell cell) const {
    return Vec2(static_cast<float>(cell.x) + GetRowShift(cell.y),
                static_cast<float>(cell.y) * GetRowPitch()) *
           cellSize;
  }
  Vec2 GetTileCorner(Cell cell) const { return GetCellCorner(cell) + tileOffset; }
  Vec2 GetTileCenter(Cell cell) const { return GetTileCorner(cell) + tileSize * 0.5f; }

  // The cell that owns a point. Gutters are ignored.
  Cell Pick(Vec2 point) const;
  // The area of a block of cells that starts at the first.
  Rect GetExtent(int64_t columns, int64_t rows) const;
  Rect GetExtent() const { return GetExtent(width, height); }

  // The part of `range` that is drawn: all of it along a repeating axis.
  CellRange Clip(const CellRange& range) const;
  // A block that holds every drawn cell whose tile centre is in the sorted rectangle.
  CellRange FindTileCenters(const Rect& area) const;

 private:
  static int64_t Modulo(int64_t value, int64_t count) {
    const int64_t rest = value % count;
    return rest < 0 ? rest + count : rest;
  }

  // Both are in cells.
  float GetRowPitch() const { return shape == GridShape::AxialHex ? 0.75f : 1.f; }
  float GetRowShift(int64_t row) const {
    if (shape == GridShape::AxialHex) return static_cast<float>(row) * -0.5f;
    return IsStaggered() && row % 2 != 0 ? 0.5f : 0.f;
  }

  Cell PickStaggered(double x, double y) const;
};

}  // namespace tuff
