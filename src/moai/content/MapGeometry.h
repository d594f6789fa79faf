#pragma once

#include <glm/common.hpp>
#include <vector>

#include "moai/core/Affine3D.h"
#include "moai/grids/GridLayout.h"

namespace tuff::tiled {

enum class Orientation : uint8_t { Orthogonal, Oblique, Isometric, Staggered, Hexagonal };

inline Rect Widen(const Rect& rect, float by) {
  return {rect.xMin - by, rect.yMin - by, rect.xMax + by, rect.yMax + by};
}

// Where a map's cells lie. Cells are Tiled's columns and rows. The *screen* is Tiled's picture, in
// pixels with y downwards; the *world* is that with y upwards and the map's bottom left at (0, 0).
struct MapGeometry {
  // Sets the cells that the map has, and with them the world's origin.
  void SetCells(const CellRange& range);

  Rect GetBounds() const { return {0, 0, screenBounds.Width(), screenBounds.Height()}; }
  Affine3D GetScreenToWorld() const {
    return {.y = {0, -1, 0}, .origin = {-screenBounds.xMin, screenBounds.yMax, 0}};
  }
  // Maps the coordinates in which objects are stored to the screen. On an isometric or oblique map
  // they run along its axes.
  Affine3D GetObjectsToScreen() const;

  // The bottom left of the cell's box, in the world.
  Vec2 GetCorner(Cell cell) const {
    const Vec2 corner = GetScreenCorner(cell);
    return {corner.x - screenBounds.xMin, screenBounds.yMax - corner.y - GetCellSize().y};
  }
  Vec2 GetCenter(Cell cell) const { return GetCorner(cell) + (GetCellSize() - Vec2(skew)) / 2.f; }
  // The height at which a cell is sorted among sprites: its bottom if it is a box, else its centre.
  float GetFoot(Cell cell) const {
    return orientation <= Orientation::Oblique ? GetCorner(cell).y : GetCenter(cell).y;
  }
  // The distance between the feet of neighbouring lines of cells.
  float GetFootPitch() const;
  // Returns the cell's corners in the world, anticlockwise.
  std::vector<Vec2> GetOutline(Cell cell) const;
  // The cell may lie outside the map.
  Cell FindCell(Vec2 point) const;
  // A layer's grid has its first row at the bottom.
  Cell ToGrid(Cell cell) const { return {cell.x - cells.first.x, cells.last.y - cell.y}; }
  Cell FromGrid(Cell cell) const { return {cell.x + cells.first.x, cells.last.y - cell.y}; }
  // Scripts count the grid's cells from 1.
  Vec2 FindCenterOfScriptCell(int64_t x, int64_t y) const {
    return GetCenter(FromGrid({x - 1, y - 1}));
  }
  std::pair<int64_t, int64_t> FindScriptCell(Vec2 point) const {
    const Cell cell = ToGrid(FindCell(point));
    return {cell.x + 1, cell.y + 1};
  }

  // Calls `visit(Cell)`, in Tiled's drawing order, for at least the map's cells that touch an area.
  template <class Visit>
  void ForEachCell(const Rect& area, Visit&& visit) const;
  // Returns a block with at least the map's cells that touch an area, unless the map is isometric.
  CellRange FindRange(const Rect& area) const;

  Orientation orientation = Orientation::Orthogonal;
  glm::ivec2 tileSize{1};
  glm::ivec2 skew{0};  // How far each row moves right, and each column down.
  int hexSide = 0;
  int statedHeight = 0;  // In rows. It places an isometric map on the screen, even an infinite one.
  bool staggersX = false;
  bool staggersEven = false;
  bool drawsLeftward = false;
  bool drawsUpward = false;
  CellRange cells;
  Rect screenBounds;

 private:
  bool IsStaggered() const { return orientation >= Orientation::Staggered; }
  bool IsShifted(int64_t index) const { return (index % 2 == 0) == staggersEven; }
  Vec2 GetCellSize() const { return IsStaggered() ? GetStaggeredSize() : tileSize; }
  glm::ivec2 GetStaggeredSize() const;
  // Returns the distance between columns and between rows, unless the map is isometric.
  Vec2 GetPitch() const;
  Vec2 GetScreenCorner(Cell cell) const;
  // Returns the cell at a point, or one of its neighbours.
  Cell EstimateCell(Vec2 point) const;
  // For an isometric map: x is column - row, and y is column + row.
  CellRange FindDiagonals(const Rect& area) const;
};

template <class Visit>
void MapGeometry::ForEachCell(const Rect& area, Visit&& visit) const {
  if (orientation == Orientation::Isometric) {
    const CellRange lines = FindDiagonals(area);
    for (int64_t sum = lines.first.y; sum <= lines.last.y; ++sum) {
      const int64_t first =
          std::max({cells.first.x, sum - cells.last.y, (sum + lines.first.x) / 2 - 1});
      const int64_t last =
          std::min({cells.last.x, sum - cells.first.y, (sum + lines.last.x) / 2 + 1});
      for (int64_t x = first; x <= last; ++x) visit(Cell{x, sum - x});
    }
    return;
  }
  const auto [first, last] = FindRange(area);
  for (int64_t row = first.y; row <= last.y; ++row) {
    if (IsStaggered() && staggersX) {
      // The columns that are shifted down come in front of the others.
      for (const bool shifted : {false, true}) {
        const int64_t start = IsShifted(first.x) == shifted ? first.x : first.x + 1;
        for (int64_t x = start; x <= last.x; x += 2) visit(Cell{x, row});
      }
      continue;
    }
    const int64_t y = drawsUpward ? first.y + last.y - row : row;
    for (int64_t x = first.x; x <= last.x; ++x) {
      visit(Cell{drawsLeftward ? first.x + last.x - x : x, y});
    }
  }
}

}  // namespace tuff::tiled
