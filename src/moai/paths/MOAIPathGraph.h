#pragma once

#include <vector>

#include "uslua/uslua.h"

class MOAIPathTerrainDeck;

namespace tuff {

// Nodes count from 0 here, and from 1 in scripts.
using PathNode = uint32_t;

enum class PathHeuristic : uint32_t { Manhattan, Diagonal, Euclidean };

struct TerrainWeight {
  float deltaScale = 0;
  float penaltyScale = 0;
};

// A finder's settings, which decide where it may go and at what price.
struct PathRules {
  static constexpr uint32_t kNoDiagonals = 1;
  static constexpr uint32_t kAllTerrain = UINT32_MAX;

  uint32_t flags = 0;
  PathHeuristic heuristic = PathHeuristic::Manhattan;
  float costWeight = 1;
  float estimateWeight = 1;
  uint32_t terrainMask = kAllTerrain;
  USLuaMember<MOAIPathTerrainDeck> terrainDeck;
  std::vector<TerrainWeight> terrainWeights;
};

struct PathStep {
  PathNode to;
  float cost;
  float estimate;  // Of the cost from there to the target.
};

// What a search asks of its graph.
struct PathQuery {
  PathNode target;
  const PathRules& rules;
  const std::vector<uint8_t>& isDiscovered;  // By node.
};

}  // namespace tuff

// The graph that a path finder searches. Callers pass only nodes below CountNodes().
class MOAIPathGraph : public virtual USLuaObject {
 public:
  MOAIPathGraph() { RTTI_SINGLE(USLuaObject) }

  virtual size_t CountNodes() const = 0;
  // Appends the steps that can be taken from a node to one that is not yet discovered.
  virtual void ListSteps(tuff::PathNode from, const tuff::PathQuery& query,
                         std::vector<tuff::PathStep>& steps) const = 0;
};
