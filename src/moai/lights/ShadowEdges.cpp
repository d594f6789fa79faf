#include "moai/lights/ShadowEdges.h"

#include <numeric>

namespace tuff {

void ShadowEdges::Clear() {
  mEdges.clear();
  mBodies.clear();
}

void ShadowEdges::Add(std::span<const Segment> segments, const Affine3D& world, float depth,
                      float strength) {
  const bool isMirrored = world.x.x * world.y.y < world.x.y * world.y.x;
  for (const Segment& segment : segments) {
    const Vec2 from = world.TransformPoint(segment.from);
    const Vec2 to = world.TransformPoint(segment.to);
    mEdges.push_back(
        {isMirrored ? Segment{to, from} : Segment{from, to}, depth, strength, kNoBody});
  }
}

void ShadowEdges::AddBody(std::span<const Segment> segments, const Affine3D& world,
                          float strength) {
  if (segments.empty()) return;
  const size_t first = mEdges.size();
  Add(segments, world, 0, strength);
  Body body{Rect::Around(mEdges[first].segment.from), first, segments.size()};
  for (Edge& edge : std::span(mEdges).subspan(first)) {
    edge.body = static_cast<uint32_t>(mBodies.size());
    body.bounds.Grow(edge.segment.from);
  }
  mBodies.push_back(body);
}

bool ShadowEdges::Contains(const Body& body, Vec2 point) const {
  if (!body.bounds.Touches(Rect::Around(point))) return false;
  bool isInside = false;
  for (const Edge& edge : std::span(mEdges).subspan(body.first, body.count)) {
    const Vec2 from = edge.segment.from - point;
    const Vec2 to = edge.segment.to - point;
    if ((from.y > 0) != (to.y > 0) && (from.x * to.y > from.y * to.x) == (to.y > 0))
      isInside = !isInside;
  }
  return isInside;
}

glm::ivec2 ShadowEdges::FindCell(Vec2 point) const {
  const auto index = [](float place, int count) {
    return place > 0 ? static_cast<int>(std::min(place, static_cast<float>(count - 1))) : 0;
  };
  const Vec2 place = (point - mOrigin) * mCellsPerUnit;
  return {index(place.x, mCells.x), index(place.y, mCells.y)};
}

void ShadowEdges::Sort(const Rect& area, float cellSize) {
  constexpr int kMostCellsAcross = 128;
  cellSize = std::max(cellSize, std::max(area.Width(), area.Height()) / kMostCellsAcross);
  mOrigin = {area.xMin, area.yMin};
  mCellsPerUnit = 1 / cellSize;
  mCells = glm::ivec2(kMostCellsAcross);
  mCells = FindCell({area.xMax, area.yMax}) + 1;
  const auto cellOfLongEdges = static_cast<uint32_t>(mCells.x * mCells.y);

  // A counting sort. The counts are two places on, so that filling the cells leaves their starts.
  mReach = 0;
  mStarts.assign(cellOfLongEdges + 3, 0);
  mCellOfEdge.resize(mEdges.size());
  for (size_t i = 0; i < mEdges.size(); ++i) {
    const Vec2 half = (mEdges[i].segment.to - mEdges[i].segment.from) / 2.f;
    const float reach = std::max(std::abs(half.x), std::abs(half.y));
    mCellOfEdge[i] = cellOfLongEdges;
    if (reach <= 2 * cellSize) {
      const glm::ivec2 cell = FindCell(mEdges[i].segment.from + half);
      mCellOfEdge[i] = static_cast<uint32_t>(cell.y * mCells.x + cell.x);
      mReach = std::max(mReach, reach);
    }
    ++mStarts[mCellOfEdge[i] + 2];
  }
  std::partial_sum(mStarts.begin(), mStarts.end(), mStarts.begin());
  mSorted.resize(mEdges.size());
  for (size_t i = 0; i < mEdges.size(); ++i) mSorted[mStarts[mCellOfEdge[i] + 1]++] = mEdges[i];
}

}  // namespace tuff
