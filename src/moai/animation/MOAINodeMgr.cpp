#include "moai/animation/MOAINodeMgr.h"

#include "uslua/USPrefetch.h"

namespace {

// A node is a virtual base, so its object's own fields lie before it.
[[gnu::always_inline]] inline void PrefetchObject(const MOAINode* node) {
  constexpr size_t kBytes = 384;
  USPrefetch(reinterpret_cast<uintptr_t>(node) + sizeof(MOAINode) - kBytes, kBytes + 1);
}

}  // namespace

void MOAINodeMgr::Update() {
  const USLuaRuntime::Walk walk;
  while (mNext < mCount) {
    PrefetchObject(mQueue[mNext + kPrefetchAhead]);
    MOAINode* node = mQueue[mNext++];
    if (node && node->mState == State::Marked) UpdateWithSources(*node, State::HadTurn);
  }
  mCount = mNext = 0;
  ++mStep;
}

[[gnu::always_inline]] inline void MOAINodeMgr::PrefetchLaterMark() const {
  if (mCount + kPrefetchAhead < mQueue.size()) PrefetchObject(mQueue[mCount + kPrefetchAhead]);
}

[[gnu::noinline]] void MOAINodeMgr::Grow() { mQueue.resize(2 * (mCount + kPrefetchAhead)); }

void MOAINode::Mark() {
  MOAINodeMgr& manager = MOAINodeMgr::Get();
  manager.PrefetchLaterMark();
  manager.Schedule(*this);
}

// Depth first. Edges are listed newest first, so the stack gives them back oldest first.
[[gnu::noinline]] void MOAINodeMgr::MarkDependents(const MOAINode& node) {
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
    PrefetchLaterMark();
    edge = Enqueue(*next) ? next->mOutgoing : nullptr;
  }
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
    if (node.mCopiesValues) node.CopyLinkedValues();
    if (node.HasListeners()) [[unlikely]] {
      node.FireUpdateEvent();
    }
    node.OnDepNodeUpdate();
  } catch (const std::exception& error) {
    USWarn("{}: {}", node.TypeName(), error.what());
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
      visit.node->mState = State::Updating;  // Which also ends a cycle.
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
