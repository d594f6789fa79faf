#include "moai/grids/GridLayout.h"

namespace tuff {
namespace {

int64_t FloorToCell(double value) { return ToInt(std::floor(value)); }

// The first and last whole n for which (n + shift) * pitch lies from `low` to `high`, for some
// shift from `minShift` to `maxShift`.
std::pair<int64_t, int64_t> FindSteps(double low, double high, double pitch, double minShift,
                                      double maxShift) {
  if (pitch == 0) {
    if (low > 0 || high < 0) return {0, -1};
    return {-GridLayout::kFarthestCell, GridLayout::kFarthestCell};
  }
  const double from = std::min(low / pitch, high / pitch) - maxShift;
  const double to = std::max(low / pitch, high / pitch) - minShift;
  if (!(from <= to)) return {0, -1};
  return {ToInt(std::ceil(from)), FloorToCell(to)};
}

}  // namespace

Cell GridLayout::Pick(Vec2 point) const {
  if (cellSize.x == 0 || cellSize.y == 0) return {};
  const double x = point.x / cellSize.x;
  const double y = point.y / cellSize.y;
  if (IsStaggered()) return PickStaggered(x, y);

  if (shape == GridShape::AxialHex) {
    const double across = x - 0.5;
    const double up = 2 * y;
    const double diagonal = std::floor(across + up);
    return {FloorToCell((std::floor(2 * across + 1) + diagonal) / 3),
            FloorToCell((std::floor(up - across) + diagonal) / 3)};
  }

  Cell cell{FloorToCell(x), FloorToCell(y)};
  if (shape == GridShape::Oblique && y - std::floor(y) > x - std::floor(x)) --cell.x;
  return cell;
}

// Only the nearest cell of the row below and of the row above can own the point. Each is measured
// by how far its outline would have to be scaled to reach it.
Cell GridLayout::PickStaggered(double x, double y) const {
  const auto nearestIn = [&](int64_t row) {
    const double across = x - GetRowShift(row);
    const double dx = std::abs(across - std::floor(across) - 0.5);
    const double dy = std::abs(y - static_cast<double>(row) - 0.5);
    const double reach = shape == GridShape::Hex ? std::max(dy, 3 * dx + dy / 2) : 2 * dx + dy;
    return std::pair(reach, Cell{FloorToCell(across), row});
  };
  const int64_t row = FloorToCell(y - 0.5);
  const auto below = nearestIn(row);
  const auto above = nearestIn(row + 1);
  return below.first < above.first ? below.second : above.second;
}

Rect GridLayout::GetExtent(int64_t columns, int64_t rows) const {
  if (columns <= 0 || rows <= 0) return {};
  const auto w = static_cast<float>(columns);
  const auto h = static_cast<float>(rows);
  Rect cells{0, 0, w, h};
  if (IsStaggered()) cells = {0, -0.5f, w + 0.5f, h + 0.5f};
  if (shape == GridShape::AxialHex) cells = {(1 - h) / 2, 0, w, 0.75f * h + 0.25f};
  return {cells.xMin * cellSize.x, cells.yMin * cellSize.y, cells.xMax * cellSize.x,
          cells.yMax * cellSize.y};
}

CellRange GridLayout::Clip(const CellRange& range) const {
  if (CountCells() == 0) return {};
  return {{std::max(range.first.x, repeatX ? -kFarthestCell : 0),
           std::max(range.first.y, repeatY ? -kFarthestCell : 0)},
          {std::min(range.last.x, repeatX ? kFarthestCell : width - 1),
           std::min(range.last.y, repeatY ? kFarthestCell : height - 1)}};
}

CellRange GridLayout::FindTileCenters(const Rect& area) const {
  const Vec2 origin = GetTileCenter({0, 0});
  const auto [firstRow, lastRow] =
      FindSteps(area.yMin - origin.y, area.yMax - origin.y, cellSize.y * GetRowPitch(), 0, 0);
  CellRange range = Clip({{0, firstRow}, {0, lastRow}});
  if (range.IsEmpty()) return {};

  const bool slants = shape == GridShape::AxialHex;
  const float minShift = slants ? GetRowShift(range.last.y) : 0;
  const float maxShift = GetRowShift(slants ? range.first.y : 1);
  std::tie(range.first.x, range.last.x) =
      FindSteps(area.xMin - origin.x, area.xMax - origin.x, cellSize.x, minShift, maxShift);
  return Clip(range);
}

}  // namespace tuff
