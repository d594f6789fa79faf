#pragma once

#include <cstdint>
#include <vector>

#include "moai/movement/Hull.h"

namespace tuff {

// How an outline's edge changes the winding number, on the way from one point to another.
int CountCrossing(const Edge& edge, Point from, Point to);

// Edges that do not move, sorted into square cells. Each cell also has the winding number of one of
// its points, so telling whether a point is inside a solid reads only that cell.
class EdgeGrid {
 public:
  void Build(std::vector<Edge> edges);

  bool IsEmpty() const { return mEdges.empty(); }
  const Rect& GetBounds() const { return mBounds; }
  double GetCellSize() const { return mCellSize; }
  bool IsInsideOutline(Point point) const;

  // Calls `visit` once for each edge whose bounds touch the area, unless it passes far from it.
  template <class Visit>
  void ForEachNear(const Rect& area, const Visit& visit) const {
    if (IsEmpty() || !area.Touches(mBounds)) return;
    const uint64_t search = ++mSearchCount;
    const size_t firstColumn = GetColumn(area.xMin);
    const size_t endColumn = GetColumn(area.xMax) + 1;
    for (size_t row = GetRow(area.yMin), lastRow = GetRow(area.yMax); row <= lastRow; ++row) {
      const uint32_t* starts = &mCellStarts[row * mColumns];
      for (uint32_t i = starts[firstColumn]; i < starts[endColumn]; ++i) {
        Entry& entry = mEntries[mMembers[i]];
        if (entry.search == search || !entry.bounds.Touches(area)) continue;
        entry.search = search;
        visit(mEdges[mMembers[i]]);
      }
    }
  }

 private:
  struct Entry {
    Rect bounds;
    uint64_t search;  // The last one that found the edge.
  };

  size_t ToCell(double distance, size_t count) const {
    const double place = distance * mCellsPerUnit;
    return place > 0 ? static_cast<uint32_t>(std::min(place, static_cast<double>(count - 1))) : 0;
  }
  size_t GetColumn(double x) const { return ToCell(x - mBounds.xMin, mColumns); }
  size_t GetRow(double y) const { return ToCell(y - mBounds.yMin, mRows); }
  Point GetReferencePoint(size_t column, size_t row) const;
  void ChooseSize();
  template <class Visit>
  void ForEachCellOf(const Edge& edge, const Visit& visit) const;
  void CountWindings();

  std::vector<Edge> mEdges;
  mutable std::vector<Entry> mEntries;  // One for each edge.
  mutable uint64_t mSearchCount = 0;
  std::vector<uint32_t> mMembers;  // The edges of each cell in turn.
  std::vector<uint32_t> mCellStarts;
  std::vector<int32_t> mWindings;
  Rect mBounds;
  double mCellSize = 1;
  double mCellsPerUnit = 1;
  size_t mColumns = 0;
  size_t mRows = 0;
};

}  // namespace tuff
