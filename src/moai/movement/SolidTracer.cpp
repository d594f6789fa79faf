#include "moai/movement/SolidTracer.h"

#include <algorithm>
#include <cmath>

#include "moai/grids/MOAIGrid.h"

namespace tuff {

void SolidTracer::AddEdge(Vec2 from, Vec2 to, Edge::Kind kind, float radius) {
  constexpr size_t kMostEdges = size_t{1} << 22U;
  RequireWithinReach("a solid", Point(from));
  RequireWithinReach("a solid", Point(to));
  if (mEdges.size() == kMostEdges)
    USRefuse<"solids.edgeCount", "a solid may have only {} edges">(kMostEdges);
  // An edge faces up if it runs leftwards.
  const bool isLeftOut = kind == Edge::Kind::OneWay && (from.x - to.x) * mUp <= 0;
  if (!isLeftOut && (from != to || radius > 0))
    mEdges.push_back({from, to, radius, 0, mSolid, kind});
}

void SolidTracer::AddOutline(std::span<const Vec2> points, bool isOneWay) {
  for (size_t i = 0; i < points.size(); ++i) {
    AddEdge(points[i], points[(i + 1) % points.size()],
            isOneWay ? Edge::Kind::OneWay : Edge::Kind::Outline);
  }
}

void SolidTracer::AddPolygon(std::vector<Vec2> points, bool isOneWay) {
  double area = 0;
  for (size_t i = 2; i < points.size(); ++i) {
    area += Cross(Point(points[i - 1]) - Point(points[0]), Point(points[i]) - Point(points[0]));
  }
  if (area < 0) std::reverse(points.begin(), points.end());
  AddOutline(points, isOneWay);
}

void SolidTracer::AddLine(std::span<const Vec2> points, bool isOneWay) {
  for (size_t i = 1; i < points.size(); ++i) {
    AddEdge(points[i - 1], points[i], isOneWay ? Edge::Kind::OneWay : Edge::Kind::Thin);
    if (isOneWay) AddEdge(points[i], points[i - 1], Edge::Kind::OneWay);
  }
}

void SolidTracer::AddCapsule(Vec2 from, Vec2 to, float radius, bool isOneWay) {
  RequireWithinReach("a radius", Point(radius));
  if (!isOneWay) return AddEdge(from, to, Edge::Kind::Thin, radius);
  constexpr int kCorners = 24;
  std::vector<Vec2> points;
  for (int corner = 0; corner < kCorners; ++corner) {
    const SinCos turn = SinCosDegrees(static_cast<float>(corner) * 360 / kCorners);
    const Vec2 way(turn.cos, turn.sin);
    points.push_back((glm::dot(way, to - from) > 0 ? to : from) + way * radius);
  }
  AddOutline(points, true);
}

void SolidTracer::AddGrid(const MOAIGrid& grid, Vec2 origin, bool isOneWay) {
  const GridLayout& layout = grid.GetLayout();
  if (layout.shape != GridShape::Rect)
    USRefuse<"solids.gridShape", "a solid grid must be rectangular">();
  if (layout.CountCells() == 0) return;
  NoteTiling(origin, layout.cellSize);
  const bool isMirrored = layout.cellSize.x * layout.cellSize.y < 0;
  // Each line between two rows or columns is walked, and gives an edge for each run along which
  // the same one of its sides is solid.
  for (const bool isRow : {true, false}) {
    const auto toCell = [&](int64_t along, int64_t line) {
      return isRow ? Cell{along, line} : Cell{line, along};
    };
    const auto isSolid = [&](int64_t along, int64_t line) {
      return IsDrawn(grid.GetTile(toCell(along, line))) ? 1 : 0;
    };
    for (int64_t line = 0; line <= (isRow ? layout.height : layout.width); ++line) {
      int side = 0;
      Vec2 start(0);
      for (int64_t along = 0; along <= (isRow ? layout.width : layout.height); ++along) {
        const int next = isSolid(along, line) - isSolid(along, line - 1);
        if (next == side) continue;
        const Vec2 end = origin + layout.GetCellCorner(toCell(along, line));
        const bool runsForward = ((side > 0) == isRow) != isMirrored;
        if (side != 0) {
          AddEdge(runsForward ? start : end, runsForward ? end : start,
                  isOneWay ? Edge::Kind::OneWay : Edge::Kind::Outline);
        }
        side = next;
        start = end;
      }
    }
  }
}

void SolidTracer::NoteTiling(Vec2 origin, Vec2 tileSize) {
  const float size = std::min(std::abs(tileSize.x), std::abs(tileSize.y));
  if (!mTiling && size > 0 && size <= kFarthestSolid) mTiling = Tiling{origin, size};
}

}  // namespace tuff
