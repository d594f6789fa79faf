#include "moai/movement/SolidSpace.h"

#include <algorithm>
#include <cmath>

#include "uslua/USLuaLog.h"

namespace tuff {

void RequireWithinReach(const char* what, Point point) {
  if (std::abs(point.x) <= kFarthestSolid && std::abs(point.y) <= kFarthestSolid) return;
  USRefuse<"solids.tooFar", "{} must be within {:g} of 0, got ({:g}, {:g})">(what, kFarthestSolid,
                                                                             point.x, point.y);
}

bool SolidSpace::HasPieceNear(const Rect& area) const {
  return std::any_of(pieces.begin(), pieces.end(),
                     [&](const Piece& piece) { return piece.bounds.Touches(area); });
}

std::optional<uint32_t> SolidSpace::FindOutlineRound(Point point, const Filter& filter) const {
  if (fixed.IsInsideOutline(point)) return 0;
  if (filter.pieces) return std::nullopt;
  for (const Piece& piece : pieces) {
    if (!piece.bounds.Touches(Rect::Around(Vec2(point))) || filter.LeavesOut(piece)) continue;
    const Point outside(piece.bounds.xMin - 1.0 - piece.bounds.Width(), point.y);
    int winding = 0;
    for (const Edge& edge : piece.edges) winding += CountCrossing(edge, outside, point);
    if (winding > 0) return piece.solid;
  }
  return std::nullopt;
}

Rect SolidSpace::GetBounds() const {
  Rect bounds = fixed.GetBounds();
  for (const Piece& piece : pieces) bounds.Grow(piece.bounds);
  return bounds;
}

}  // namespace tuff
