#include "moai/movement/FlowMap.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace tuff {
namespace {

constexpr size_t kAxisSteps = 4;

float LengthOfStep(size_t step) { return step < kAxisSteps ? 1 : std::numbers::sqrt2_v<float>; }

}  // namespace

void FlowMap::SetGoal(const std::shared_ptr<NavGrid>& grid, Vec2 goal) {
  const bool isNewGrid = grid != mGrid;
  if (!isNewGrid && goal == mGoal) return;
  if (isNewGrid) {
    mGrid = grid;
    mCells.assign(grid->GetNodeCount(), {});
    mOffered.clear();
  }
  mGoal = goal;
  const Point place = grid->Settle(Point(goal));
  std::vector<uint32_t> seeds = grid->ListEntries(place);
  if (!seeds.empty() && seeds.front() == grid->FindCell(Vec2(place))) seeds.resize(1);
  if (isNewGrid || seeds != mSeeds) Restart(std::move(seeds));
}

void FlowMap::Restart(std::vector<uint32_t> seeds) {
  for (const uint32_t cell : mOffered) mCells[cell] = {};
  mOffered.clear();
  for (std::vector<uint32_t>& cells : mFront) cells.clear();
  mHalfCells = 0;
  mNextInFront = 0;
  mSeeds = std::move(seeds);
  for (const uint32_t cell : mSeeds) Offer(cell, 0);
}

void FlowMap::Offer(uint32_t cell, float cost) {
  const float known = mCells[cell].cost;
  if (cost >= known) return;
  mCells[cell].cost = cost;
  const uint32_t halfCells = std::max(static_cast<uint32_t>(2 * cost), mHalfCells);
  if (std::isinf(known)) {
    mOffered.push_back(cell);
  } else if (halfCells == static_cast<uint32_t>(2 * known)) {
    return;
  }
  mFront[halfCells % mFront.size()].push_back(cell);
}

bool FlowMap::MarchTo(uint32_t cell) {
  size_t emptyLists = 0;
  while (!mCells[cell].IsReached() && emptyLists <= mFront.size()) {
    std::vector<uint32_t>& nearest = mFront[mHalfCells % mFront.size()];
    if (mNextInFront == nearest.size()) {
      nearest.clear();
      mNextInFront = 0;
      ++mHalfCells;
      ++emptyLists;
    } else if (const uint32_t next = nearest[mNextInFront++]; !mCells[next].IsReached()) {
      ChooseGuide(next);
      Spread(next);
      emptyLists = 0;
    }
  }
  return mCells[cell].IsReached();
}

float FlowMap::GetCostAfter(uint32_t cell, unsigned links, size_t step) const {
  if ((links >> step & 1U) == 0) return INFINITY;
  const Cell& other = mCells[mGrid->Follow(cell, step)];
  return other.IsReached() ? other.cost : INFINITY;
}

void FlowMap::Spread(uint32_t cell) {
  const unsigned links = mGrid->GetLinkedNode(cell).links;
  const float cost = mCells[cell].cost;
  for (size_t step = 0; step < NavGrid::kSteps.size(); ++step) {
    const uint32_t next = mGrid->Follow(cell, step);
    if ((links >> step & 1U) == 0 || mCells[next].IsReached()) continue;
    float offered = cost + LengthOfStep(step);
    if (step < kAxisSteps) {
      // With a neighbour on the other axis too, the front arrives at a slant: |gradient| = 1.
      const unsigned onward = mGrid->GetLinkedNode(next).links;
      const float across =
          std::min(GetCostAfter(next, onward, step ^ 2U), GetCostAfter(next, onward, step ^ 3U));
      const float lead = cost - across;
      if (std::abs(lead) < 1) offered = (cost + across + std::sqrt(2 - lead * lead)) / 2;
    }
    Offer(next, offered);
  }
}

// A cell sees the goal if nothing is in the way within the rectangle between them.
bool FlowMap::SeesGoal(uint32_t cell, unsigned links) const {
  const uint32_t columns = mGrid->GetColumnCount();
  const uint32_t seed = mSeeds.front();
  const auto passes = [&](size_t step) {
    return (links >> step & 1U) != 0 && mCells[mGrid->Follow(cell, step)].seesGoal;
  };
  const bool isRight = seed % columns > cell % columns;
  const bool isUp = seed / columns > cell / columns;
  const bool sharesColumn = seed % columns == cell % columns;
  const bool sharesRow = seed / columns == cell / columns;
  const size_t diagonal = (isRight == isUp ? 4 : 6) + (isRight ? 0 : 1);
  return (sharesColumn || passes(isRight ? 0 : 1)) && (sharesRow || passes(isUp ? 2 : 3)) &&
         (sharesColumn || sharesRow || passes(diagonal));
}

void FlowMap::ChooseGuide(uint32_t cell) {
  const NavGrid::Node& node = mGrid->GetLinkedNode(cell);
  Cell& own = mCells[cell];
  own.seesGoal = own.cost == 0 || SeesGoal(cell, node.links);
  own.guide = node.isCut ? Guide::NodeInSight : Guide::Aim;
  if (own.cost == 0 || (own.seesGoal && node.isOpen)) {
    if (!node.isCut) own.guide = Guide::Goal;
    return;
  }
  std::array<float, NavGrid::kSteps.size()> costs{};
  for (size_t step = 0; step < kAxisSteps; ++step)
    costs[step] = GetCostAfter(cell, node.links, step);
  const auto fall = [&](size_t step) {
    const float amount = std::max(own.cost - std::min(costs[step], costs[step + 1]), 0.f);
    return costs[step] <= costs[step + 1] ? amount : -amount;
  };
  if (const Vec2 downhill(fall(0), fall(2)); node.isOpen && downhill != Vec2(0)) {
    constexpr float kFarInCells = 1000;
    own.aim = node.point + downhill * (kFarInCells * mGrid->GetCellSize());
    return;
  }

  // Beside a wall, heading for the next node lines the body up with doors and corridors.
  size_t best = 0;
  for (size_t step = 0; step < costs.size(); ++step) {
    costs[step] = GetCostAfter(cell, node.links, step) + LengthOfStep(step);
    if (costs[step] < costs[best]) best = step;
  }
  const uint32_t next = mGrid->Follow(cell, best);
  own.aim = mGrid->GetLinkedNode(next).point;
  // A narrow place can push two nodes together, and the agent would then stop between them.
  if (glm::distance(own.aim, node.point) < mGrid->GetCellSize() / 4) {
    own.aim = mCells[next].aim;
    if (mCells[next].cost == 0 || mCells[next].guide == Guide::Goal) own.guide = Guide::Goal;
  }
}

std::optional<uint32_t> FlowMap::FindGuidingCell(Vec2 point) {
  const uint32_t own = mGrid->FindCell(point);
  if (const NavGrid::Node& node = mGrid->GetNode(own); !node.isBlocked && !node.isCut) {
    return MarchTo(own) ? std::optional(own) : std::nullopt;
  }
  std::vector<uint32_t> cells = mGrid->ListCellsRound(point);
  std::erase_if(cells, [&](uint32_t cell) { return !MarchTo(cell); });
  std::sort(cells.begin(), cells.end(), [&](uint32_t a, uint32_t b) {
    return std::pair(mCells[a].cost, a) < std::pair(mCells[b].cost, b);
  });
  for (const uint32_t cell : cells) {
    if (mGrid->CanGo(Point(point), Point(mGrid->GetNode(cell).point))) return cell;
  }
  // The agent may be smaller than the grid's body, and somewhere that the body does not fit.
  for (const uint32_t cell : cells) {
    if (mGrid->CanSee(Point(point), Point(mGrid->GetNode(cell).point))) return cell;
  }
  return std::nullopt;
}

Vec2 FlowMap::WorkOutHeading(Vec2 point) {
  const std::optional<uint32_t> guiding = FindGuidingCell(point);
  if (!guiding) return Vec2(0);
  const Cell& cell = mCells[*guiding];
  const bool isOwn = *guiding == mGrid->FindCell(point);
  if ((isOwn && cell.guide == Guide::Goal) ||
      (cell.cost == 0 && mGrid->CanSee(Point(point), Point(mGoal)))) {
    return mGoal - point;
  }
  const bool usesAim = isOwn && cell.guide == Guide::Aim;
  return (usesAim ? cell.aim : mGrid->GetNode(*guiding).point) - point;
}

std::optional<float> FlowMap::FindDistance(Vec2 point) {
  const std::optional<uint32_t> guiding = FindGuidingCell(point);
  if (!guiding) return std::nullopt;
  const Cell& cell = mCells[*guiding];
  if (cell.seesGoal) return glm::distance(point, mGoal);
  const float toNode = glm::distance(point, mGrid->GetNode(*guiding).point);
  return cell.cost * mGrid->GetCellSize() + (*guiding == mGrid->FindCell(point) ? 0 : toNode);
}

}  // namespace tuff
