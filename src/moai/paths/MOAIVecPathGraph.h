#pragma once

#include "moai/core/Math.h"
#include "moai/paths/MOAIPathGraph.h"

// Points in space, joined by links that cost their length both ways.
class MOAIVecPathGraph : public MOAIPathGraph {
  DECL_LUA_FACTORY(MOAIVecPathGraph)

  MOAIVecPathGraph();
  void RegisterLuaFuncs(USLuaState& state) override;

  size_t CountNodes() const override { return mNodes.size(); }
  void ListSteps(tuff::PathNode from, const tuff::PathQuery& query,
                 std::vector<tuff::PathStep>& steps) const override;

  // Nodes count from 1 here.
  bool AreNeighbors(int first, int second) const;
  void SetNeighbors(int first, int second, bool linked);

 private:
  struct Node {
    tuff::Vec3 position{0};
    std::vector<tuff::PathNode> neighbors;  // Sorted, so the order of linking does not break ties.

    void SetLink(tuff::PathNode other, bool linked);
  };

  std::vector<Node> mNodes;
};
