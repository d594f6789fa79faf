#pragma once

#include <span>
#include <vector>

#include "moai/core/Affine3D.h"

namespace tuff {

// It casts a shadow to its left, from a light on its right.
struct Segment {
  Vec2 from;
  Vec2 to;
};

// One frame's edges in the world, searchable by place. They are sorted by their middles into the
// cells of a grid, so a search reads one stretch of an array for each row.
class ShadowEdges {
 public:
  static constexpr uint32_t kNoBody = UINT32_MAX;

  struct Edge {
    Segment segment;
    float depth;     // How far behind it the shadow begins.
    float strength;  // From 0 to 1.
    uint32_t body;
  };

  void Clear();
  void Add(std::span<const Segment> segments, const Affine3D& world, float depth, float strength);
  // Adds a closed outline, which casts no shadow from a light that is inside it.
  void AddBody(std::span<const Segment> segments, const Affine3D& world, float strength);
  // Call this after the last Add. Searches should be about a cell wide or wider, and in `area`.
  void Sort(const Rect& area, float cellSize);

  // Calls `visit(const Edge&)` for each edge that may shade a light's circle from its source.
  template <class Visit>
  void ForEachNear(Vec2 center, float radius, float sourceRadius, Visit visit) const {
    const auto test = [&](std::span<const Edge> edges) {
      for (const Edge& edge : edges) {
        if (Shades(edge, center, radius, sourceRadius)) visit(edge);
      }
    };
    const glm::ivec2 first = FindCell(center - radius - mReach);
    const glm::ivec2 last = FindCell(center + radius + mReach);
    for (int row = first.y; row <= last.y; ++row)
      test(GetCells(row * mCells.x + first.x, row * mCells.x + last.x));
    test(GetCells(mCells.x * mCells.y, mCells.x * mCells.y));
  }

 private:
  struct Body {
    Rect bounds;
    size_t first;
    size_t count;
  };

  glm::ivec2 FindCell(Vec2 point) const;
  std::span<const Edge> GetCells(int first, int last) const {
    return std::span(mSorted).subspan(mStarts[first], mStarts[last + 1] - mStarts[first]);
  }
  bool Contains(const Body& body, Vec2 point) const;

  bool Shades(const Edge& edge, Vec2 center, float radius, float sourceRadius) const {
    const Vec2 from = edge.segment.from - center;
    const Vec2 along = edge.segment.to - edge.segment.from;
    const float squaredLength = along.x * along.x + along.y * along.y;
    const float behind = from.x * along.y - from.y * along.x;  // Times the length.
    if (behind * std::abs(behind) >= sourceRadius * sourceRadius * squaredLength) return false;
    const Vec2 nearest =
        from + along * Clamp01(-(from.x * along.x + from.y * along.y) / squaredLength);
    return nearest.x * nearest.x + nearest.y * nearest.y < radius * radius &&
           (edge.body == kNoBody || !Contains(mBodies[edge.body], center));
  }

  std::vector<Edge> mEdges;
  std::vector<Body> mBodies;
  std::vector<Edge> mSorted;
  // Where each cell starts in mSorted. One more cell has the edges that are too long for the grid.
  std::vector<uint32_t> mStarts;
  std::vector<uint32_t> mCellOfEdge;
  Vec2 mOrigin{0};
  glm::ivec2 mCells{1};
  float mCellsPerUnit = 0;
  float mReach = 0;  // The farthest that an edge in the grid extends from its middle.
};

}  // namespace tuff
