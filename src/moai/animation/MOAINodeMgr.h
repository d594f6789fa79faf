#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/MOAIContext.h"
#include "uslua/USPrefetch.h"

// Nodes waiting for an update, in the order in which they were first marked in this step. Props of
// equal priority are drawn in this order, so it must stay first in, first out.
class MOAINodeMgr : public tuff::Service<MOAINodeMgr> {
 public:
  // The node phase. Nodes marked meanwhile are updated too, unless they have had their turn.
  void Update();

  // MOAINode::ScheduleUpdate, for a loop over many nodes.
  void Schedule(MOAINode& node) {
    if (Enqueue(node) && node.mOutgoing) MarkDependents(node);
  }
  // Asks the cache for what that reads.
  [[gnu::always_inline]] static void PrefetchMark(uintptr_t node) {
    USPrefetch(node + sizeof(void*), 1);
    USPrefetch(node + sizeof(MOAINode) - sizeof(void*), 1);
  }

 private:
  friend class MOAINode;
  using State = MOAINode::State;

  static constexpr size_t kPrefetchAhead = 8;

  struct Visit {
    MOAINode* node;
    bool sourcesDone;
  };

  // Returns whether the mark must go on to the node's dependents.
  bool Enqueue(MOAINode& node) {
    if (node.mState == State::Marked) return std::exchange(node.mGainedDependents, false);
    if (node.mState == State::Updating) return false;
    if (node.mQueuedInStep != mStep) [[likely]] {
      if (mCount + kPrefetchAhead >= mQueue.size()) [[unlikely]] {
        Grow();
      }
      node.mQueuedInStep = mStep;
      node.mQueuePosition = static_cast<uint32_t>(mCount);
      mQueue[mCount++] = &node;
    } else if (node.mState == State::HadTurn || node.mQueuePosition < mNext) {
      return false;
    }
    node.mState = State::Marked;
    return true;
  }
  void Grow();
  void PrefetchLaterMark() const;
  void MarkDependents(const MOAINode& node);
  void ForceUpdate(MOAINode& node);
  void UpdateWithSources(MOAINode& node, State afterwards);
  void UpdateSourcesFirst(MOAINode& node, State afterwards);
  static void UpdateAlone(MOAINode& node, State afterwards);
  void Forget(MOAINode& node);

  // Null where a node was deleted. Past mCount it still has the last step's nodes, which may be
  // gone but are a good guess at what to prefetch, as games touch their objects in a steady order.
  std::vector<MOAINode*> mQueue;
  size_t mCount = 0;
  size_t mNext = 0;
  // A node's place in the queue counts only if it was taken in this step, which saves a pass to
  // reset them all.
  uint32_t mStep = 1;
  std::vector<MOAINode*> mToMark;
  std::vector<Visit> mToUpdate;
};
