#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "moai/core/Math.h"

namespace tuff {

// Joins polygons that touch into loops with no seams. Where two polygons meet, their edges run
// opposite ways along one line, and cancel. Only the ends of edges are kept, so the memory is that
// of the outline and not of the area. Polygons that overlap keep their own loops.
class OutlineMerger {
 public:
  // How far from the origin a point may be.
  static constexpr float kMaxCoordinate = 1 << 23;

  // The polygon runs anticlockwise. Its points and its offset are each rounded to 1/64.
  void Add(const std::vector<Vec2>& polygon, Vec2 offset);
  size_t CountEnds() const { return mFlows.size(); }
  // Each loop has the solid side on its left, so a hole runs clockwise.
  std::vector<std::vector<Vec2>> FindLoops() const;

 private:
  using Point = std::array<int64_t, 2>;
  using Edge = std::pair<Point, Point>;

  // The end of an edge. Ends sort by their line, and then along it.
  struct End {
    std::array<int64_t, 3> line;
    Point point;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison with 0 for a pointer
    auto operator<=>(const End&) const = default;
  };
  struct EndHash {
    size_t operator()(const End& end) const noexcept;
  };

  void AddEdge(Point from, Point to);
  // They are sorted by their starts.
  std::vector<Edge> FindEdges() const;

  // The edges that start there, less those that end there.
  std::unordered_map<End, int64_t, EndHash> mFlows;
};

}  // namespace tuff
