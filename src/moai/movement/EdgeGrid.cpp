#include "moai/movement/EdgeGrid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tuff {

// An end that lies on the way counts as being on its right, for both of the edges that share it.
int CountCrossing(const Edge& edge, Point from, Point to) {
  if (edge.kind != Edge::Kind::Outline) return 0;
  const Point start(edge.from);
  const Point end(edge.to);
  if ((Cross(to - from, start - from) > 0) == (Cross(to - from, end - from) > 0)) return 0;
  return (Cross(end - start, to - start) > 0 ? 1 : 0) -
         (Cross(end - start, from - start) > 0 ? 1 : 0);
}

// The fractions are irrational, so that no edge of a level passes exactly through the point.
Point EdgeGrid::GetReferencePoint(size_t column, size_t row) const {
  return {mBounds.xMin + (static_cast<double>(column) + 0.4142135623730951) * mCellSize,
          mBounds.yMin + (static_cast<double>(row) + 0.5772156649015329) * mCellSize};
}

// There are about as many cells as edges, unless long edges would then be listed in too many.
void EdgeGrid::ChooseSize() {
  constexpr double kMostCellsOfEdge = 16;
  constexpr double kSmallestCell = 1e-6;
  mBounds = mEdges.front().GetBounds();
  double lengths = 0;
  double circleAreas = 0;
  for (const Edge& edge : mEdges) {
    const Rect bounds = edge.GetBounds();
    mBounds.Grow(bounds);
    lengths += bounds.Width() + bounds.Height();
    circleAreas += 4.0 * edge.radius * edge.radius;
  }
  const double width = mBounds.Width();
  const double height = mBounds.Height();
  const auto count = static_cast<double>(mEdges.size());
  mCellSize = std::max({std::sqrt(width * height / count), (width + height) / count,
                        lengths / count / kMostCellsOfEdge,
                        std::sqrt(circleAreas / count / kMostCellsOfEdge), kSmallestCell});
  mCellsPerUnit = 1 / mCellSize;
  mColumns = static_cast<size_t>(width * mCellsPerUnit) + 2;
  mRows = static_cast<size_t>(height * mCellsPerUnit) + 2;
}

template <class Visit>
void EdgeGrid::ForEachCellOf(const Edge& edge, const Visit& visit) const {
  const Point from(edge.from);
  const Point span = Point(edge.to) - from;
  const double margin = edge.radius + mCellSize * 1e-6;
  const size_t lastRow = GetRow(std::max(edge.from.y, edge.to.y) + margin);
  for (size_t row = GetRow(std::min(edge.from.y, edge.to.y) - margin); row <= lastRow; ++row) {
    const double bottom = mBounds.yMin + static_cast<double>(row) * mCellSize;
    const auto findX = [&](double y, double ifLevel) {
      return from.x +
             span.x * (span.y == 0 ? ifLevel : std::clamp((y - from.y) / span.y, 0.0, 1.0));
    };
    const double low = findX(bottom - margin, 0);
    const double high = findX(bottom + mCellSize + margin, 1);
    const size_t lastColumn = GetColumn(std::max(low, high) + margin);
    for (size_t column = GetColumn(std::min(low, high) - margin); column <= lastColumn; ++column) {
      visit(row * mColumns + column);
    }
  }
}

void EdgeGrid::Build(std::vector<Edge> edges) {
  mEdges = std::move(edges);
  mBounds = {};
  if (IsEmpty()) return;
  ChooseSize();
  // A counting sort. Counts are stored at cell + 2, and [cell] ends as the cell's start.
  mCellStarts.assign(mColumns * mRows + 2, 0);
  mEntries.clear();
  for (const Edge& edge : mEdges) {
    mEntries.push_back({edge.GetBounds(), 0});
    ForEachCellOf(edge, [&](size_t cell) { ++mCellStarts[cell + 2]; });
  }
  std::partial_sum(mCellStarts.begin(), mCellStarts.end(), mCellStarts.begin());
  mMembers.resize(mCellStarts.back());
  for (uint32_t index = 0; index < mEdges.size(); ++index) {
    ForEachCellOf(mEdges[index], [&](size_t cell) { mMembers[mCellStarts[cell + 1]++] = index; });
  }
  CountWindings();
}

// Each crossing of a row's line is noted at the first reference point after it, and summed along.
void EdgeGrid::CountWindings() {
  mWindings.assign(mColumns * mRows, 0);
  for (const Edge& edge : mEdges) {
    if (edge.kind != Edge::Kind::Outline) continue;
    const Point from(edge.from);
    const Point to(edge.to);
    const size_t lastRow = GetRow(std::max(from.y, to.y));
    for (size_t row = GetRow(std::min(from.y, to.y)); row <= lastRow; ++row) {
      const Point first = GetReferencePoint(0, row);
      if ((from.y > first.y) == (to.y > first.y)) continue;
      const double x = from.x + (to.x - from.x) * (first.y - from.y) / (to.y - from.y);
      mWindings[row * mColumns + ToCell(x - first.x + mCellSize, mColumns)] +=
          to.y < from.y ? 1 : -1;
    }
  }
  // A row's crossings add up to 0, so one sum serves all rows.
  std::partial_sum(mWindings.begin(), mWindings.end(), mWindings.begin());
}

bool EdgeGrid::IsInsideOutline(Point point) const {
  if (IsEmpty() || !mBounds.Touches(Rect::Around(Vec2(point)))) return false;
  const size_t column = GetColumn(point.x);
  const size_t row = GetRow(point.y);
  const size_t cell = row * mColumns + column;
  const Point reference = GetReferencePoint(column, row);
  int winding = mWindings[cell];
  for (uint32_t i = mCellStarts[cell]; i < mCellStarts[cell + 1]; ++i) {
    winding += CountCrossing(mEdges[mMembers[i]], reference, point);
  }
  return winding > 0;
}

}  // namespace tuff
