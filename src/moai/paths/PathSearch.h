#pragma once

#include "moai/paths/MOAIPathGraph.h"

namespace tuff {

// A best-first search that can be resumed. It is A* except that a node keeps the parent and cost
// with which it was first discovered, because games depend on the routes that this gives. So each
// node enters the frontier once, and one byte a node says whether it has.
class PathSearch {
 public:
  void Begin(PathNode start, PathNode target);
  // Takes at most `limit` nodes from the frontier. True if there is more to do.
  bool Advance(const MOAIPathGraph* graph, const PathRules& rules, size_t limit);
  // The path includes both ends. It is empty unless the search has succeeded.
  const std::vector<PathNode>& GetPath() const { return mPath; }

 private:
  static constexpr uint32_t kNoParent = UINT32_MAX;

  struct Visit {
    PathNode node;
    uint32_t parent;  // An index into mVisits.
    float cost;
  };

  // A visit and its score as one number. The highest has the lowest score, and of those the newest
  // visit.
  using Candidate = uint64_t;
  static constexpr Candidate kNoCandidate = 0;

  bool HasFrontier() const { return mBest != kNoCandidate || !mFrontier.empty(); }
  void ClearFrontier();
  uint32_t TakeBest();
  void Discover(const Visit& visit, float score);
  void Expand(uint32_t visit, const MOAIPathGraph& graph, const PathRules& rules);
  void TracePath(uint32_t visit);

  PathNode mTarget = 0;
  std::vector<Visit> mVisits;
  // The node that comes next is mostly one that was just discovered, so the best of those stays out
  // of the heap.
  Candidate mBest = kNoCandidate;
  std::vector<Candidate> mFrontier;
  std::vector<uint8_t> mDiscovered;
  std::vector<PathStep> mSteps;
  std::vector<PathNode> mPath;
};

}  // namespace tuff
