#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/MOAIContext.h"
#include "uslua/USPrefetch.h"

// Nodes waiting for an update, in the order in which they were first marked in this step. Props of
// equal priority are drawn in this order, so it must stay first in, first out.
class TUFF_API MOAINodeMgr : public tuff::Service<MOAINodeMgr> {
 public:
  // Sees each node just before its update.
  class Observer {
   public:
    virtual ~Observer() = default;
    virtual void OnUpdating(MOAINode& node) = 0;
  };

  void SetObserver(Observer* observer) { mObserver = observer; }
  // Returns the node and all that depend on it, each once.
  static std::vector<MOAINode*> ListWithDependents(MOAINode& node);

  // The node phase. Nodes marked meanwhile are updated too, unless they have had their turn.
  void Update();

  // Does what MOAINode::ScheduleUpdate does, inline, for a loop over many nodes.
  void Schedule(MOAINode& node) {
    if (IsPlainMark(node)) [[likely]] {
      Append(node);
      node.mState = State::Marked;
    } else if (node.mState != State::Marked || node.mGainedDependents) {
      MarkInGeneral(node);
    }
  }
  // Prefetches the fields that Schedule reads, and the member at `offset`. The node may have been
  // deleted.
  [[gnu::always_inline]] static void PrefetchMark(const MOAINode* node, intptr_t offset) {
    USPrefetch(reinterpret_cast<uintptr_t>(node) + kBytesBeforeState, 1);
    USPrefetch(reinterpret_cast<uintptr_t>(node) + offset, 1);
  }

 private:
  friend class MOAINode;
  using State = MOAINode::State;

  static constexpr size_t kPrefetchAhead = 8;
  static constexpr size_t kBytesBeforeState = 5 * sizeof(void*);

  struct Visit {
    MOAINode* node;
    bool sourcesDone;
  };

  // True if the node is not yet queued in this step and has no dependents.
  bool IsPlainMark(const MOAINode& node) const {
    return node.mQueuedInStep != mStep && !node.mOutgoing && mCount < mRoom &&
           (node.mState == State::HadTurn || node.mState == State::Idle);
  }
  void Append(MOAINode& node) {
    node.mQueuedInStep = mStep;
    node.mQueuePosition = static_cast<uint32_t>(mCount);
    mQueue[mCount++] = &node;
  }
  void MarkInGeneral(MOAINode& node);
  bool Enqueue(MOAINode& node);
  static void PrefetchForUpdate(const MOAINode* node);
  void MarkDependents(const MOAINode& node);
  void ForceUpdate(MOAINode& node);
  void UpdateWithSources(MOAINode& node, State afterwards);
  void UpdateSourcesFirst(MOAINode& node, State afterwards);
  void UpdateAlone(MOAINode& node, State afterwards);
  void Forget(MOAINode& node);

  // Null where a node was deleted. Entries past mCount are stale, and are read only to prefetch.
  std::vector<MOAINode*> mQueue{kPrefetchAhead};
  size_t mRoom = 0;  // The queue's size, less what is read ahead.
  size_t mCount = 0;
  size_t mNext = 0;
  // A node's place in the queue counts only if it was taken in this step, which saves a pass to
  // reset them all.
  uint32_t mStep = 1;
  Observer* mObserver = nullptr;
  std::vector<MOAINode*> mToMark;
  std::vector<Visit> mToUpdate;
};
