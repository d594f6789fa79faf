#include "moai/content/MapGeometry.h"

#include <glm/geometric.hpp>
#include <limits>

namespace tuff::tiled {
namespace {

Cell FloorToCell(Vec2 point) { return {ToInt(std::floor(point.x)), ToInt(std::floor(point.y))}; }

// Negative inside a convex outline.
float DistanceOutside(const std::vector<Vec2>& outline, Vec2 point) {
  float distance = std::numeric_limits<float>::lowest();
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 edge = glm::normalize(outline[(i + 1) % outline.size()] - outline[i]);
    distance = std::max(distance, glm::dot(Vec2(edge.y, -edge.x), point - outline[i]));
  }
  return distance;
}

}  // namespace

void MapGeometry::SetCells(const CellRange& range) {
  cells = range;
  screenBounds = {};
  if (range.IsEmpty()) return;
  const auto [first, last] = range;
  if (orientation == Orientation::Oblique) {
    const Vec2 from = Vec2(first.x, first.y) * GetCellSize();
    const Vec2 to = Vec2(last.x + 1, last.y + 1) * GetCellSize();
    screenBounds = GetObjectsToScreen().TransformRect({from.x, from.y, to.x, to.y});
    return;
  }
  // The extremes are among the corner cells and their neighbours, which are staggered against them.
  screenBounds = Rect::Around(GetScreenCorner(first));
  for (const int64_t x : {first.x, std::min(first.x + 1, last.x), last.x}) {
    for (const int64_t y : {first.y, std::min(first.y + 1, last.y), last.y}) {
      screenBounds.Grow(GetScreenCorner({x, y}));
      screenBounds.Grow(GetScreenCorner({x, y}) + GetCellSize());
    }
  }
}

Affine3D MapGeometry::GetObjectsToScreen() const {
  const Vec2 size = GetCellSize();
  if (orientation == Orientation::Oblique) {
    const Vec2 shear = Vec2(skew) / Vec2(size.y, size.x);
    return {.x = {1, shear.y, 0}, .y = {shear.x, 1, 0}};
  }
  if (orientation != Orientation::Isometric) return {};
  const float slant = size.x / size.y / 2;
  return {.x = {slant, 0.5f, 0},
          .y = {-slant, 0.5f, 0},
          .origin = {std::floor(static_cast<float>(statedHeight) * size.x / 2), 0, 0}};
}

// Tiled rounds down each of the two slopes that lie beside a cell's side.
glm::ivec2 MapGeometry::GetStaggeredSize() const {
  const glm::ivec2 side(staggersX ? hexSide : 0, staggersX ? 0 : hexSide);
  return glm::max((tileSize - side) / 2 * 2 + side, 2);
}

float MapGeometry::GetFootPitch() const {
  const bool hasHalfRows = orientation == Orientation::Isometric || (IsStaggered() && staggersX);
  return hasHalfRows ? GetCellSize().y / 2 : GetPitch().y;
}

Vec2 MapGeometry::GetPitch() const {
  Vec2 pitch = GetCellSize();
  if (IsStaggered()) {
    float& along = staggersX ? pitch.x : pitch.y;
    const auto side = static_cast<float>(hexSide);
    along = std::max(std::trunc((along - side) / 2) + side, 1.f);
  }
  return pitch;
}

Vec2 MapGeometry::GetScreenCorner(Cell cell) const {
  const Vec2 size = GetCellSize();
  if (orientation == Orientation::Orthogonal) return Vec2(cell.x, cell.y) * size;
  if (orientation == Orientation::Oblique) {
    // A tile's picture is upright, and stands on the bottom left corner of its cell.
    return Vec2(cell.x, cell.y) * size + Vec2(cell.y + 1, cell.x) * Vec2(skew);
  }
  if (orientation == Orientation::Isometric) {
    return Vec2(cell.x - cell.y - 1, cell.x + cell.y) * size / 2.f +
           Vec2(GetObjectsToScreen().origin);
  }
  Vec2 corner = Vec2(cell.x, cell.y) * GetPitch();
  if (staggersX && IsShifted(cell.x)) corner.y += size.y / 2;
  if (!staggersX && IsShifted(cell.y)) corner.x += size.x / 2;
  return corner;
}

std::vector<Vec2> MapGeometry::GetOutline(Cell cell) const {
  const Vec2 half = GetCellSize() / 2.f;
  const float side = static_cast<float>(hexSide) / 2;
  std::vector<Vec2> outline;
  if (orientation <= Orientation::Oblique) {
    const Vec2 right(half.x, static_cast<float>(-skew.y) / 2);
    const Vec2 up(static_cast<float>(-skew.x) / 2, half.y);
    outline = {-right - up, right - up, right + up, up - right};
    if (right.x * up.y < right.y * up.x) std::swap(outline[1], outline[3]);
  } else if (side == 0) {
    outline = {{0, -half.y}, {half.x, 0}, {0, half.y}, {-half.x, 0}};
  } else if (staggersX) {
    outline = {{-side, -half.y}, {side, -half.y}, {half.x, 0},
               {side, half.y},   {-side, half.y}, {-half.x, 0}};
  } else {
    outline = {{0, -half.y}, {half.x, -side}, {half.x, side},
               {0, half.y},  {-half.x, side}, {-half.x, -side}};
  }
  const Vec2 center = GetCenter(cell);
  for (Vec2& point : outline) point += center;
  return outline;
}

Cell MapGeometry::EstimateCell(Vec2 point) const {
  const Vec2 screen(point.x + screenBounds.xMin, screenBounds.yMax - point.y);
  if (orientation == Orientation::Oblique) {
    const glm::dvec2 size(tileSize);
    const double area = size.x * size.y - static_cast<double>(skew.x) * skew.y;
    return FloorToCell(Vec2((screen.x * size.y - static_cast<double>(screen.y) * skew.x) / area,
                            (screen.y * size.x - static_cast<double>(screen.x) * skew.y) / area));
  }
  if (orientation != Orientation::Isometric) return FloorToCell(screen / GetPitch());
  const Vec2 tiles = (screen - Vec2(GetObjectsToScreen().origin)) / GetCellSize();
  return FloorToCell({tiles.y + tiles.x, tiles.y - tiles.x});
}

Cell MapGeometry::FindCell(Vec2 point) const {
  const Cell estimate = EstimateCell(point);
  if (!IsStaggered()) return estimate;
  Cell nearest = estimate;
  float least = std::numeric_limits<float>::max();
  for (const int64_t y : {estimate.y, estimate.y - 1}) {
    for (const int64_t x : {estimate.x, estimate.x - 1}) {
      const float distance = DistanceOutside(GetOutline({x, y}), point);
      if (distance < least) std::tie(least, nearest) = std::pair(distance, Cell{x, y});
    }
  }
  return nearest;
}

CellRange MapGeometry::FindRange(const Rect& area) const {
  const int64_t overlap = IsStaggered() ? 1 : 0;
  Cell first = EstimateCell({area.xMin, area.yMax});
  Cell last = first;
  for (const Vec2 corner :
       {Vec2(area.xMin, area.yMin), Vec2(area.xMax, area.yMin), Vec2(area.xMax, area.yMax)}) {
    const Cell cell = EstimateCell(corner);
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  }
  const CellRange range{
      {std::max(first.x - overlap, cells.first.x), std::max(first.y - overlap, cells.first.y)},
      {std::min(last.x, cells.last.x), std::min(last.y, cells.last.y)}};
  return range.IsEmpty() ? CellRange{} : range;
}

CellRange MapGeometry::FindDiagonals(const Rect& area) const {
  const Cell first = EstimateCell({area.xMin, area.yMax});
  const Cell last = EstimateCell({area.xMax, area.yMin});
  return {{first.x - first.y - 1, std::max(first.x + first.y - 1, cells.first.x + cells.first.y)},
          {last.x - last.y + 1, std::min(last.x + last.y + 1, cells.last.x + cells.last.y)}};
}

}  // namespace tuff::tiled
