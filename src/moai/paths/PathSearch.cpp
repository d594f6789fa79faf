#include "moai/paths/PathSearch.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace tuff {
namespace {

// Moves a heap's top to its place. Unlike std::pop_heap, it chooses each child without a branch,
// which no processor could predict.
void SiftDown(std::span<uint64_t> heap) {
  if (heap.empty()) return;
  const uint64_t item = heap.front();
  size_t place = 0;
  for (size_t child = 1; child < heap.size(); child = 2 * place + 1) {
    child += static_cast<size_t>(heap[std::min(child + 1, heap.size() - 1)] > heap[child]);
    if (heap[child] < item) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = item;
}

}  // namespace

void PathSearch::Begin(PathNode start, PathNode target) {
  mTarget = target;
  // A short search on a large graph must not pay for all of its nodes.
  for (const Visit& visit : mVisits) {
    if (visit.node < mDiscovered.size()) mDiscovered[visit.node] = 0;
  }
  mVisits.clear();
  ClearFrontier();
  mPath.clear();
  Discover({start, kNoParent, 0}, 0);
}

bool PathSearch::Advance(const MOAIPathGraph* graph, const PathRules& rules, size_t limit) {
  // The graph may have been replaced or resized since the last call.
  const size_t nodeCount = graph ? graph->CountNodes() : 0;
  if (!HasFrontier() || mTarget >= nodeCount || mVisits.front().node >= nodeCount) {
    ClearFrontier();
    return false;
  }
  if (mDiscovered.size() < nodeCount) mDiscovered.resize(nodeCount);
  mDiscovered[mVisits.front().node] = 1;

  for (size_t taken = 0; taken < limit && HasFrontier(); ++taken) {
    const uint32_t visit = TakeBest();
    if (mVisits[visit].node == mTarget) {
      TracePath(visit);
      ClearFrontier();
    } else if (mVisits[visit].node < nodeCount) {
      Expand(visit, *graph, rules);
    }
  }
  return HasFrontier();
}

void PathSearch::ClearFrontier() {
  mBest = kNoCandidate;
  mFrontier.clear();
}

uint32_t PathSearch::TakeBest() {
  Candidate best = std::exchange(mBest, kNoCandidate);
  if (!mFrontier.empty() && mFrontier.front() > best) {
    if (best != kNoCandidate) mFrontier.push_back(best);
    best = mFrontier.front();
    mFrontier.front() = mFrontier.back();
    mFrontier.pop_back();
    SiftDown(mFrontier);
  }
  return static_cast<uint32_t>(best);
}

void PathSearch::Discover(const Visit& visit, float score) {
  // A positive float's bits rise with it, and a negative one's fall. Adding 0 turns -0 into 0.
  const auto bits = std::bit_cast<int32_t>(std::isnan(score) ? INFINITY : score + 0.f);
  const auto rank = static_cast<uint32_t>(bits < 0 ? bits : INT32_MAX - bits);
  const auto [worse, better] = std::minmax({mBest, Candidate{rank} << 32U | mVisits.size()});
  mVisits.push_back(visit);
  mBest = better;
  if (worse == kNoCandidate) return;
  mFrontier.push_back(worse);
  std::ranges::push_heap(mFrontier);
}

void PathSearch::Expand(uint32_t visit, const MOAIPathGraph& graph, const PathRules& rules) {
  const Visit from = mVisits[visit];
  mSteps.clear();
  graph.ListSteps(from.node, {mTarget, rules, mDiscovered}, mSteps);
  for (const PathStep& step : mSteps) {
    mDiscovered[step.to] = 1;
    const float cost = from.cost + step.cost * rules.costWeight;
    Discover({step.to, visit, cost}, cost + step.estimate * rules.estimateWeight);
  }
}

void PathSearch::TracePath(uint32_t visit) {
  for (; visit != kNoParent; visit = mVisits[visit].parent) mPath.push_back(mVisits[visit].node);
  std::reverse(mPath.begin(), mPath.end());
}

}  // namespace tuff
