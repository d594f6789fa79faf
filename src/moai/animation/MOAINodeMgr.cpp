#include "moai/animation/MOAINodeMgr.h"

#include <unordered_set>

#include "moai/core/Hooks.h"

namespace {

// Nodes that were marked in the node phase after their turn. They update in the next step.
struct LateMarks : tuff::Service<LateMarks> {
  std::vector<USWeak<MOAINode>> nodes;
};

[[gnu::noinline]] void PutOffMark(MOAINode& node) { LateMarks::Get().nodes.emplace_back(&node); }

}  // namespace

// A node is a virtual base, so its object's own fields lie before it.
[[gnu::always_inline]] inline void MOAINodeMgr::PrefetchForUpdate(const MOAINode* node) {
  constexpr size_t kBytesBefore = 256;
  USPrefetch(reinterpret_cast<uintptr_t>(node) + kBytesBeforeState - kBytesBefore,
             kBytesBefore + 1);
}

void MOAINodeMgr::Update() {
  const USLuaRuntime::Walk walk;
  while (mNext < mCount) {
    PrefetchForUpdate(mQueue[mNext + kPrefetchAhead]);
    MOAINode* node = mQueue[mNext++];
    if (node && node->mState == State::Marked) UpdateWithSources(*node, State::HadTurn);
  }
  mCount = mNext = 0;
  ++mStep;
  if (LateMarks* late = LateMarks::Find()) {
    for (MOAINode* node : late->nodes) {
      if (node) Schedule(*node);
    }
    late->nodes.clear();
  }
}

// Returns whether the mark must go on to the node's dependents.
[[gnu::always_inline]] inline bool MOAINodeMgr::Enqueue(MOAINode& node) {
  if (node.mState == State::Marked) return std::exchange(node.mGainedDependents, false);
  if (node.mState == State::Updating) return false;
  if (node.mQueuedInStep != mStep) {
    if (mCount == mRoom) [[unlikely]] {
      mQueue.resize(2 * mQueue.size());
      mRoom = mQueue.size() - kPrefetchAhead;
    }
    Append(node);
  } else if (node.mState == State::HadTurn || node.mQueuePosition < mNext) {
    PutOffMark(node);
    return false;
  }
  node.mState = State::Marked;
  return true;
}

[[gnu::noinline]] void MOAINodeMgr::MarkInGeneral(MOAINode& node) {
  if (Enqueue(node) && node.mOutgoing) MarkDependents(node);
}

void MOAINode::Mark() {
  if (!mManager) [[unlikely]]
    return MarkFirst();
  mManager->Schedule(*this);
}

[[gnu::noinline]] void MOAINode::MarkFirst() {
  mManager = &MOAINodeMgr::Get();
  mManager->Schedule(*this);
}

// Depth first. Edges are listed newest first, so the stack gives them back oldest first.
void MOAINodeMgr::MarkDependents(const MOAINode& node) {
  const MOAINode::Edge* edge = node.mOutgoing;
  while (edge || !mToMark.empty()) {
    MOAINode* next = nullptr;
    if (edge) {
      for (; edge->outgoing.next; edge = edge->outgoing.next) mToMark.push_back(edge->dependent);
      next = edge->dependent;
    } else {
      next = mToMark.back();
      mToMark.pop_back();
    }
    edge = Enqueue(*next) ? next->mOutgoing : nullptr;
  }
}

std::vector<MOAINode*> MOAINodeMgr::ListWithDependents(MOAINode& node) {
  std::vector<MOAINode*> nodes{&node};
  std::unordered_set<const MOAINode*> seen;
  for (size_t next = 0; next < nodes.size(); ++next) {
    for (const MOAINode::Edge* edge = nodes[next]->mOutgoing; edge; edge = edge->outgoing.next) {
      if (edge->dependent != &node && seen.insert(edge->dependent).second)
        nodes.push_back(edge->dependent);
    }
  }
  return nodes;
}

void MOAINodeMgr::ForceUpdate(MOAINode& node) {
  if (node.mState == State::Updating) return;
  const USLuaRuntime::Walk walk;
  if (node.mState != State::Marked || node.mGainedDependents) {
    Enqueue(node);
    node.mState = State::Marked;
    MarkDependents(node);
  }
  UpdateWithSources(node, State::Idle);
}

[[gnu::always_inline]] inline void MOAINodeMgr::UpdateAlone(MOAINode& node, State afterwards) {
  node.mState = State::Updating;
  try {
    if (mObserver) [[unlikely]] {
      mObserver->OnUpdating(node);
    }
    if (node.mCopiesValues) node.CopyLinkedValues();
    if (node.mNeedsCare) [[unlikely]] {
      node.FireUpdateEvent();
    }
    if (!node.mNeedsCare || !node.IsHalted()) node.OnDepNodeUpdate();
  } catch (...) {
    tuff::NoteHookFailure(node, "OnDepNodeUpdate", true);
    node.mNeedsCare = true;
  }
  node.mState = afterwards;
}

[[gnu::always_inline]] inline void MOAINodeMgr::UpdateWithSources(MOAINode& node,
                                                                  State afterwards) {
  const MOAINode::Edge* waiting = node.mIncoming;
  while (waiting && waiting->source->mState != State::Marked) waiting = waiting->incoming.next;
  if (waiting) {
    UpdateSourcesFirst(node, afterwards);
  } else {
    UpdateAlone(node, afterwards);
  }
}

void MOAINodeMgr::UpdateSourcesFirst(MOAINode& node, State afterwards) {
  // A callback may force other updates, which use the stack above this call's part.
  const size_t base = mToUpdate.size();
  mToUpdate.push_back({&node, false});
  while (mToUpdate.size() > base) {
    const Visit visit = mToUpdate.back();
    mToUpdate.pop_back();
    if (visit.sourcesDone) {
      UpdateAlone(*visit.node, afterwards);
    } else if (visit.node->mState == State::Marked) {
      visit.node->mState = State::Updating;  // This state also stops the search at a cycle.
      mToUpdate.push_back({visit.node, true});
      for (const MOAINode::Edge* edge = visit.node->mIncoming; edge; edge = edge->incoming.next) {
        if (edge->source->mState == State::Marked) mToUpdate.push_back({edge->source, false});
      }
    }
  }
}

void MOAINodeMgr::Forget(MOAINode& node) {
  if (node.mQueuePosition < mCount && mQueue[node.mQueuePosition] == &node) {
    mQueue[node.mQueuePosition] = nullptr;
  }
}
