#include "moai/paths/MOAIGridPathGraph.h"

#include <glm/geometric.hpp>

#include "moai/paths/MOAIPathTerrainDeck.h"

using tuff::Cell;
using tuff::GridLayout;
using tuff::GridShape;
using tuff::PathNode;
using tuff::PathRules;

namespace {

struct StepCosts {
  float across;
  float vertical;
  float diagonal;
};

StepCosts GetStepCosts(const GridLayout& layout) {
  const float across = layout.cellSize.x;
  float vertical = layout.cellSize.y;
  if (layout.IsStaggered()) vertical *= 2;
  if (layout.shape == GridShape::AxialHex) {
    vertical *= 0.75f;
    return {across, vertical, glm::length(tuff::Vec2(across / 2, vertical))};
  }
  const float diagonal = glm::length(tuff::Vec2(across, vertical));
  return {across, vertical, layout.IsStaggered() ? diagonal / 2 : diagonal};
}

// Calls step(dx, dy, cost) for each neighbour of a cell in that row.
template <class Step>
void ForEachNeighbor(const GridLayout& layout, int64_t row, bool diagonals, Step step) {
  const StepCosts cost = GetStepCosts(layout);
  const auto bothWays = [&](int dx, int dy, float price) {
    step(-dx, -dy, price);
    step(dx, dy, price);
  };
  if (layout.IsStaggered()) {
    const int side = row % 2 == 0 ? -1 : 1;
    bothWays(0, 1, cost.diagonal);
    step(side, -1, cost.diagonal);
    step(side, 1, cost.diagonal);
    if (diagonals || layout.shape == GridShape::Hex) bothWays(0, 2, cost.vertical);
    if (diagonals && layout.shape == GridShape::Diamond) bothWays(1, 0, cost.across);
    return;
  }

  bothWays(1, 0, cost.across);
  if (layout.shape == GridShape::AxialHex) {
    bothWays(0, 1, cost.diagonal);
    bothWays(1, 1, cost.diagonal);
  } else if (layout.shape == GridShape::Oblique) {
    bothWays(1, 1, cost.diagonal);
    if (!diagonals) return;
    bothWays(0, 1, cost.vertical);
    // The 0.4 is Moai's, and decides which routes games get.
    bothWays(2, 1, std::sqrt(0.4f * cost.across * cost.across + cost.vertical * cost.vertical));
  } else {
    bothWays(0, 1, cost.vertical);
    if (!diagonals) return;
    bothWays(1, 1, cost.diagonal);
    bothWays(-1, 1, cost.diagonal);
  }
}

}  // namespace

MOAIGridPathGraph::MOAIGridPathGraph() { RTTI_SINGLE(MOAIPathGraph) }

void MOAIGridPathGraph::ListSteps(PathNode from, const PathRules& rules,
                                  std::vector<tuff::PathStep>& steps) const {
  const GridLayout& layout = mGrid->GetLayout();
  const MOAIPathTerrainDeck* terrain = rules.terrainDeck;
  const Cell origin = layout.GetCell(from);
  const uint32_t fromIndex = mGrid->GetTile(origin);
  const bool diagonals = (rules.flags & PathRules::kNoDiagonals) == 0;

  ForEachNeighbor(layout, origin.y, diagonals, [&](int dx, int dy, float cost) {
    const Cell cell{origin.x + dx, origin.y + dy};
    const uint32_t index = mGrid->GetTile(cell);
    if (!tuff::IsDrawn(index)) return;
    if (terrain) {
      const uint32_t tile = tuff::ItemOf(index);
      if ((terrain->GetMask(tile) & rules.terrainMask) == 0) return;
      if ((fromIndex & tuff::kTileHide) == 0) {
        cost *= terrain->GetCostFactor(tuff::ItemOf(fromIndex), tile, rules.terrainWeights);
      }
    }
    steps.push_back({static_cast<PathNode>(layout.GetAddress(cell)), cost});
  });
}

float MOAIGridPathGraph::EstimateCost(PathNode from, PathNode to, const PathRules& rules) const {
  const GridLayout& layout = mGrid->GetLayout();
  const StepCosts cost = GetStepCosts(layout);
  const Cell start = layout.GetCell(from);
  const Cell target = layout.GetCell(to);
  const auto columns = static_cast<float>(std::abs(target.x - start.x));
  const auto rows = static_cast<float>(std::abs(target.y - start.y));
  const float both = std::min(columns, rows);

  switch (rules.heuristic) {
    case tuff::PathHeuristic::Manhattan:
      return columns * cost.across + rows * cost.vertical;
    case tuff::PathHeuristic::Diagonal:
      return both * cost.diagonal + (columns - both) * cost.across + (rows - both) * cost.vertical;
    case tuff::PathHeuristic::Euclidean:
      return glm::distance(layout.GetCellCorner(start), layout.GetCellCorner(target));
  }
  return 0;
}

void MOAIGridPathGraph::RegisterLuaClass(USLuaState& state) {
  state.Constant("MANHATTAN_DISTANCE", tuff::PathHeuristic::Manhattan);
  state.Constant("DIAGONAL_DISTANCE", tuff::PathHeuristic::Diagonal);
  state.Constant("EUCLIDEAN_DISTANCE", tuff::PathHeuristic::Euclidean);
  state.Constant("NO_DIAGONALS", PathRules::kNoDiagonals);
}

void MOAIGridPathGraph::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIGridPathGraph::SetGrid>("setGrid", "Sets the grid, which is read live.",
                                            Opt("grid"));
}
