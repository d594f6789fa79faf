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
void ForEachNeighbor(const GridLayout& layout, const StepCosts& cost, int64_t row, bool diagonals,
                     Step step) {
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

float EstimateCost(const GridLayout& layout, const StepCosts& cost, Cell start, Cell target,
                   tuff::PathHeuristic heuristic) {
  const auto columns = static_cast<float>(std::abs(target.x - start.x));
  const auto rows = static_cast<float>(std::abs(target.y - start.y));
  const float both = std::min(columns, rows);

  switch (heuristic) {
    case tuff::PathHeuristic::Manhattan:
      return columns * cost.across + rows * cost.vertical;
    case tuff::PathHeuristic::Diagonal:
      return both * cost.diagonal + (columns - both) * cost.across + (rows - both) * cost.vertical;
    case tuff::PathHeuristic::Euclidean:
      return glm::distance(layout.GetCellCorner(start), layout.GetCellCorner(target));
  }
  return 0;
}

}  // namespace

MOAIGridPathGraph::MOAIGridPathGraph() { RTTI_SINGLE(MOAIPathGraph) }

[[gnu::flatten]] void MOAIGridPathGraph::ListSteps(PathNode from, const tuff::PathQuery& query,
                                                   std::vector<tuff::PathStep>& steps) const {
  const GridLayout& layout = mGrid->GetLayout();
  const PathRules& rules = query.rules;
  const MOAIPathTerrainDeck* terrain = rules.terrainDeck;
  const std::span<const uint32_t> tiles = mGrid->GetTiles();
  const auto width = static_cast<uint32_t>(layout.width);
  const Cell origin{from % width, from / width};
  const Cell target{query.target % width, query.target / width};
  const StepCosts costs = GetStepCosts(layout);
  const uint32_t fromIndex = tiles[from];
  const bool diagonals = (rules.flags & PathRules::kNoDiagonals) == 0;

  ForEachNeighbor(layout, costs, origin.y, diagonals, [&](int dx, int dy, float cost) {
    const Cell cell{origin.x + dx, origin.y + dy};
    if (!layout.Contains(cell)) return;
    const auto node = static_cast<PathNode>(layout.GetAddress(cell));
    const uint32_t index = tiles[node];
    if (query.isDiscovered[node] != 0 || !tuff::IsDrawn(index)) return;
    if (terrain) {
      const uint32_t tile = tuff::ItemOf(index);
      if ((terrain->GetMask(tile) & rules.terrainMask) == 0) return;
      if ((fromIndex & tuff::kTileHide) == 0) {
        cost *= terrain->GetCostFactor(tuff::ItemOf(fromIndex), tile, rules.terrainWeights);
      }
    }
    steps.push_back({node, cost, EstimateCost(layout, costs, cell, target, rules.heuristic)});
  });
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
