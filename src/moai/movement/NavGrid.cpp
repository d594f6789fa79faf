#include "moai/movement/NavGrid.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <tuple>

namespace tuff {
namespace {

constexpr SolidSpace::Filter kOnlyWalls{.oneWay = true, .pieces = true};
constexpr uint32_t kNoCell = UINT32_MAX;

}  // namespace

NavGrid::NavGrid(const SolidSpace& space, const BodyShape& shape, Tiling tiling)
    : mSpace(space),
      mBody(space, shape, kOnlyWalls),
      mRay(space, {}, kOnlyWalls),
      mCellSize(tiling.size),
      mIsExact(tiling.isExact) {
  constexpr double kMostNodes = 1U << 22U;
  const Rect bounds = space.fixed.GetBounds();
  const Point origin(tiling.origin);
  for (;; mCellSize *= 2) {
    const Point margin = Point(shape.GetExtent()) + 2.0 * mCellSize;
    const Point first =
        glm::floor((Point(bounds.xMin, bounds.yMin) - margin - origin) / double{mCellSize});
    const Point last =
        glm::ceil((Point(bounds.xMax, bounds.yMax) + margin - origin) / double{mCellSize});
    const Point size = glm::max(last - first, 1.0);
    if (size.x * size.y > kMostNodes) continue;
    mOrigin = Vec2(origin + first * double{mCellSize});
    mLastCell = Float4{static_cast<float>(size.x - 1), static_cast<float>(size.y - 1)};
    mColumns = static_cast<uint32_t>(size.x);
    mRows = static_cast<uint32_t>(size.y);
    break;
  }
  mCellsPerUnit = 1 / mCellSize;
  mIsExact = mIsExact && mCellSize == tiling.size;
  mNodes.resize(size_t{mColumns} * mRows);
  for (size_t step = 0; step < kSteps.size(); ++step) {
    mStrides[step] =
        static_cast<uint32_t>(kSteps[step][1] * static_cast<int>(mColumns) + kSteps[step][0]);
  }
}

bool NavGrid::HasNeighbour(uint32_t cell, size_t step) const {
  return cell % mColumns + kSteps[step][0] < mColumns && cell / mColumns + kSteps[step][1] < mRows;
}

// Chooses among the centre and eight points round it. The body has gathered the edges near them.
Point NavGrid::FindRoomiestPoint(Point center) const {
  const double enough = mCellSize / 4;
  Point best = center;
  double most = mBody.MeasureClearanceNear(center, enough);
  for (const auto& [x, y] : kSteps) {
    const Point point = center + Point(x, y) * (0.35 * mCellSize);
    const double room = mBody.MeasureClearanceNear(point, enough);
    if (room <= most + enough / 64 || mSpace.fixed.IsInsideOutline(point)) continue;
    best = point;
    most = room;
  }
  return best;
}

// Tries the cell's corners and the middles of its sides, among the edges that the body has
// gathered.
bool NavGrid::IsCut(Point center, Point node) const {
  return std::any_of(kSteps.begin(), kSteps.end(), [&](const std::array<int, 2>& step) {
    const Point place = center + Point(step[0], step[1]) * (0.49 * mCellSize);
    const bool isHidden = mBody.CastNear(node, place - node).has_value();
    return isHidden && mBody.MeasureClearanceNear(place, 1) >= 0 &&
           !mSpace.fixed.IsInsideOutline(place);
  });
}

const NavGrid::Node& NavGrid::GetNode(uint32_t cell) {
  Node& node = mNodes[cell];
  if (node.isKnown) return node;
  node.isKnown = true;
  const double size = mCellSize;
  const Point center =
      Point(mOrigin) + (Point(glm::uvec2(cell % mColumns, cell / mColumns)) + 0.5) * size;
  node.point = Vec2(center);
  node.isBlocked = mSpace.fixed.IsInsideOutline(center);
  if (node.isBlocked) return node;

  mBody.Gather(center, size);
  const double room = mBody.MeasureClearanceNear(center, size);
  node.isOpen = room > size * 0.71;
  if (node.isOpen) return node;
  // A node that only just fits would have no straight way round a corner.
  if (room < (mIsExact ? -mBody.GetSkin() / 4 : size / 4)) {
    Point point = FindRoomiestPoint(center);
    const bool fits = mBody.Nudge(point);
    node.isBlocked =
        !fits || std::max(std::abs(point.x - center.x), std::abs(point.y - center.y)) > size * 0.51;
    if (node.isBlocked) return node;
    node.point = Vec2(point);
    mBody.Gather(center, size);
  }
  node.isCut = IsCut(center, Point(node.point));
  return node;
}

void NavGrid::Link(uint32_t cell) {
  const Point point(GetNode(cell).point);
  Node& node = mNodes[cell];
  node.isLinked = true;
  if (node.isBlocked) return;
  unsigned untried = 0;
  for (size_t step = 0; step < kSteps.size(); ++step) {
    if (!HasNeighbour(cell, step)) continue;
    const Node& other = GetNode(Follow(cell, step));
    if (other.isLinked) {
      node.links |= (other.links >> (step ^ 1U) & 1U) << step;
    } else if (node.isOpen && other.isOpen) {
      node.links |= 1U << step;
    } else if (!other.isBlocked) {
      untried |= 1U << step;
    }
  }
  if (untried == 0) return;
  mBody.Gather(point, 2.1 * mCellSize);
  for (size_t step = 0; step < kSteps.size(); ++step) {
    if ((untried >> step & 1U) == 0) continue;
    if (!mBody.CastNear(point, Point(mNodes[Follow(cell, step)].point) - point))
      node.links |= 1U << step;
  }
}

std::vector<uint32_t> NavGrid::ListCellsRound(Vec2 point) {
  const uint32_t own = FindCell(point);
  std::vector<uint32_t> cells;
  cells.reserve(1 + kSteps.size());
  cells.push_back(own);
  for (size_t step = 0; step < kSteps.size(); ++step) {
    if (HasNeighbour(own, step)) cells.push_back(Follow(own, step));
  }
  std::erase_if(cells, [&](uint32_t cell) { return GetNode(cell).isBlocked; });
  return cells;
}

std::vector<uint32_t> NavGrid::ListEntries(Point point) {
  std::vector<uint32_t> cells = ListCellsRound(Vec2(point));
  std::erase_if(cells, [&](uint32_t cell) { return !CanGo(point, Point(mNodes[cell].point)); });
  return cells;
}

// A*. Ties go to the node nearer the goal, and then to the lower cell, on every platform.
std::vector<uint32_t> NavGrid::Search(Point start, Point goal) {
  const std::vector<uint32_t> exits = ListEntries(goal);
  if (exits.empty()) return {};
  mVisits.resize(mNodes.size(), {INFINITY, kNoCell});
  for (const uint32_t cell : mVisited) mVisits[cell].cost = INFINITY;
  mVisited.clear();

  using Waiting = std::tuple<float, float, uint32_t>;  // The estimate, minus the cost, the cell.
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
  const auto offer = [&](uint32_t cell, float cost, uint32_t parent) {
    Visit& visit = mVisits[cell];
    if (!(cost < visit.cost - mCellSize * 1e-3f)) return;
    if (std::isinf(visit.cost)) mVisited.push_back(cell);
    visit = {cost, parent};
    const Vec2 rest = glm::abs(mNodes[cell].point - Vec2(goal));
    queue.emplace(cost + std::max(rest.x, rest.y) + 0.4143f * std::min(rest.x, rest.y), -cost,
                  cell);
  };
  for (const uint32_t cell : ListEntries(start)) {
    offer(cell, glm::distance(Vec2(start), mNodes[cell].point), kNoCell);
  }
  while (!queue.empty()) {
    const float cost = -std::get<1>(queue.top());
    const uint32_t cell = std::get<2>(queue.top());
    queue.pop();
    if (cost > mVisits[cell].cost) continue;
    if (std::find(exits.begin(), exits.end(), cell) != exits.end()) {
      std::vector<uint32_t> cells;
      for (uint32_t at = cell; at != kNoCell; at = mVisits[at].parent) cells.push_back(at);
      std::reverse(cells.begin(), cells.end());
      return cells;
    }
    const Node& node = GetLinkedNode(cell);
    for (size_t step = 0; step < kSteps.size(); ++step) {
      if ((node.links >> step & 1U) == 0) continue;
      const uint32_t next = Follow(cell, step);
      offer(next, cost + glm::distance(node.point, mNodes[next].point), cell);
    }
  }
  return {};
}

std::optional<std::vector<Point>> NavGrid::FindPath(Point start, Point goal) {
  start = mBody.Settle(start);
  goal = mBody.Settle(goal);
  if (CanGo(start, goal)) return std::vector{start, goal};
  const std::vector<uint32_t> cells = Search(start, goal);
  if (cells.empty()) return std::nullopt;

  // A node is kept only where the body could not go straight on to the one after it.
  std::vector<Point> corners{start};
  for (size_t i = 0; i < cells.size(); ++i) {
    const Point here(mNodes[cells[i]].point);
    const Point next = i + 1 < cells.size() ? Point(mNodes[cells[i + 1]].point) : goal;
    const bool goesStraightOn = Cross(here - corners.back(), next - here) == 0;
    if (!goesStraightOn && !CanGo(corners.back(), next)) corners.push_back(here);
  }
  corners.push_back(goal);
  return corners;
}

}  // namespace tuff
