#include "moai/paths/PathSearch.h"

#include <algorithm>
#include <cmath>

namespace tuff {

void PathSearch::Begin(PathNode start, PathNode target) {
  mTarget = target;
  mVisits.clear();
  mFrontier.clear();
  mDiscovered.clear();
  mPath.clear();
  Discover({start, kNoParent, 0}, 0);
}

bool PathSearch::Advance(const MOAIPathGraph* graph, const PathRules& rules, size_t limit) {
  // The graph may have been replaced or resized since the last call.
  const size_t nodeCount = graph ? graph->CountNodes() : 0;
  if (mFrontier.empty() || mTarget >= nodeCount || mVisits.front().node >= nodeCount) {
    mFrontier.clear();
    return false;
  }
  if (mDiscovered.size() < nodeCount) mDiscovered.resize(nodeCount);
  mDiscovered[mVisits.front().node] = true;

  for (size_t taken = 0; taken < limit && !mFrontier.empty(); ++taken) {
    std::pop_heap(mFrontier.begin(), mFrontier.end());
    const uint32_t visit = mFrontier.back().visit;
    mFrontier.pop_back();
    if (mVisits[visit].node == mTarget) {
      TracePath(visit);
      mFrontier.clear();
    } else if (mVisits[visit].node < nodeCount) {
      Expand(visit, *graph, rules);
    }
  }
  return !mFrontier.empty();
}

void PathSearch::Discover(const Visit& visit, float score) {
  // NaN would break the heap's order.
  mFrontier.push_back(
      {std::isnan(score) ? INFINITY : score, static_cast<uint32_t>(mVisits.size())});
  std::push_heap(mFrontier.begin(), mFrontier.end());
  mVisits.push_back(visit);
}

void PathSearch::Expand(uint32_t visit, const MOAIPathGraph& graph, const PathRules& rules) {
  const Visit from = mVisits[visit];
  mSteps.clear();
  graph.ListSteps(from.node, rules, mSteps);
  for (const PathStep& step : mSteps) {
    if (mDiscovered[step.to]) continue;
    mDiscovered[step.to] = true;
    const float cost = from.cost + step.cost * rules.costWeight;
    const float estimate = graph.EstimateCost(step.to, mTarget, rules) * rules.estimateWeight;
    Discover({step.to, visit, cost}, cost + estimate);
  }
}

void PathSearch::TracePath(uint32_t visit) {
  for (; visit != kNoParent; visit = mVisits[visit].parent) mPath.push_back(mVisits[visit].node);
  std::reverse(mPath.begin(), mPath.end());
}

}  // namespace tuff
