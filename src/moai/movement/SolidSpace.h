#pragma once

#include <optional>
#include <vector>

#include "moai/movement/EdgeGrid.h"

namespace tuff {

// Coordinates and sizes of solids and bodies go no further than this.
constexpr double kFarthestSolid = 1e9;
// Refuses the call unless both parts are within that limit.
void RequireWithinReach(const char* what, Point point);

// The edges of a set of solids: those that stay, and those of props, which are searched one by one.
struct SolidSpace {
  struct Piece {
    Rect bounds;
    std::vector<Edge> edges;
    uint32_t solid = 0;
  };

  // What a query leaves out.
  struct Filter {
    bool LeavesOut(const Piece& piece) const {
      return piece.solid == solid || piece.solid == platform;
    }

    uint32_t solid = 0;     // The body's own.
    uint32_t platform = 0;  // One that is carrying it.
    bool oneWay = false;
    bool pieces = false;
  };

  template <class Visit>
  void ForEachNear(const Rect& area, const Filter& filter, const Visit& visit) const {
    const auto offer = [&](const Edge& edge) {
      if (!filter.oneWay || edge.kind != Edge::Kind::OneWay) visit(edge);
    };
    fixed.ForEachNear(area, offer);
    if (filter.pieces) return;
    for (const Piece& piece : pieces) {
      if (!piece.bounds.Touches(area) || filter.LeavesOut(piece)) continue;
      for (const Edge& edge : piece.edges) offer(edge);
    }
  }

  bool HasPieceNear(const Rect& area) const;
  // Returns the id of a piece whose outline is round the point, or 0 for a fixed outline.
  std::optional<uint32_t> FindOutlineRound(Point point, const Filter& filter) const;
  Rect GetBounds() const;

  EdgeGrid fixed;
  std::vector<Piece> pieces;
};

// Returns a rectangle of floats that holds all within `reach` of a point.
inline Rect AreaRound(Point center, Point reach) {
  reach += (glm::abs(center) + reach) * 0x1p-22;
  const Vec2 low(center - reach);
  const Vec2 high(center + reach);
  return {low.x, low.y, high.x, high.y};
}

}  // namespace tuff
