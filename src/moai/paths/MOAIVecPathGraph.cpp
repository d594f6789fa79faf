#include "moai/paths/MOAIVecPathGraph.h"

#include <glm/geometric.hpp>

using tuff::PathNode;

MOAIVecPathGraph::MOAIVecPathGraph() { RTTI_SINGLE(MOAIPathGraph) }

void MOAIVecPathGraph::ListSteps(PathNode from, const tuff::PathQuery& query,
                                 std::vector<tuff::PathStep>& steps) const {
  for (const PathNode to : mNodes[from].neighbors) {
    if (query.isDiscovered[to] != 0) continue;
    const tuff::Vec3 position = mNodes[to].position;
    steps.push_back({to, glm::distance(mNodes[from].position, position),
                     glm::distance(position, mNodes[query.target].position)});
  }
}

bool MOAIVecPathGraph::AreNeighbors(int first, int second) const {
  const std::vector<PathNode>& neighbors = USSlot(mNodes, first).neighbors;
  USSlot(mNodes, second);
  return std::binary_search(neighbors.begin(), neighbors.end(), static_cast<PathNode>(second - 1));
}

void MOAIVecPathGraph::SetNeighbors(int first, int second, bool linked) {
  Node& firstNode = USSlot(mNodes, first);
  Node& secondNode = USSlot(mNodes, second);
  firstNode.SetLink(static_cast<PathNode>(second - 1), linked);
  secondNode.SetLink(static_cast<PathNode>(first - 1), linked);
}

void MOAIVecPathGraph::Node::SetLink(PathNode other, bool linked) {
  const auto place = std::lower_bound(neighbors.begin(), neighbors.end(), other);
  const bool present = place != neighbors.end() && *place == other;
  if (linked && !present) neighbors.insert(place, other);
  if (!linked && present) neighbors.erase(place);
}

void MOAIVecPathGraph::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIVecPathGraph&;
  state.Method(
      "reserveNodes", "Makes that many nodes, at the origin and without links.",
      [](Self self, size_t count) { USReserve(self.mNodes, count); }, "nNodes", kUSLuaLeaf);
  state.Method<&MOAIVecPathGraph::CountNodes>("getNodeCount", "Returns the number of nodes.");
  state.Method(
      "getNode", "Returns a node's position.",
      [](Self self, int node) { return USSlot(self.mNodes, node).position; }, "nodeID", kUSLuaLeaf);
  state.Method(
      "setNode", "Places a node.",
      [](Self self, int node, float x, float y, float z) {
        USSlot(self.mNodes, node).position = {x, y, z};
      },
      "nodeID", Opt("x", 0), Opt("y", 0), Opt("z", 0), kUSLuaLeaf);
  state.Method<&MOAIVecPathGraph::AreNeighbors>("areNeighbors", "Tells if two nodes are linked.",
                                                "nodeID1", "nodeID2");
  state.Method<&MOAIVecPathGraph::SetNeighbors>("setNeighbors", "Links or unlinks two nodes.",
                                                "nodeID1", "nodeID2", Opt("value", true),
                                                kUSLuaLeaf);
}
