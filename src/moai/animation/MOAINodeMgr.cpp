#include "moai/animation/MOAINodeMgr.h"

void MOAINodeMgr::Update() {
  const USLuaRuntime::Walk walk;
  while (mNext < mQueue.size()) {
    MOAINode* node = mQueue[mNext++];
    if (node && node->mState == State::Marked) UpdateWithSources(*node, State::HadTurn);
  }
  mQueue.clear();
  mNext = 0;
  ++mStep;
}

inline bool MOAINodeMgr::Enqueue(MOAINode& node) {
  if (node.mState == State::Marked || node.mState == State::Updating) return false;
  if (node.mQueuedInStep != mStep) {
    node.mQueuedInStep = mStep;
    node.mQueuePosition = static_cast<uint32_t>(mQueue.size());
    mQueue.push_back(&node);
  } else if (node.mState == State::HadTurn || node.mQueuePosition < mNext) {
    return false;
  }
  node.mState = State::Marked;
  return true;
}

void MOAINodeMgr::Mark(MOAINode& node) {
  if (Enqueue(node) && node.mOutgoing) MarkDependents(node);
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

void MOAINodeMgr::ForceUpdate(MOAINode& node) {
  if (node.mState == State::Updating) return;
  const USLuaRuntime::Walk walk;
  if (node.mState != State::Marked) {
    Enqueue(node);
    node.mState = State::Marked;
    MarkDependents(node);
  }
  UpdateWithSources(node, State::Idle);
}

inline void MOAINodeMgr::UpdateAlone(MOAINode& node, State afterwards) {
  node.mState = State::Updating;
  if (node.mCopiesValues) node.CopyLinkedValues();
  node.InvokeListener(MOAINode::EVENT_UPDATE);
  node.OnDepNodeUpdate();
  node.mState = afterwards;
}

void MOAINodeMgr::UpdateWithSources(MOAINode& node, State afterwards) {
  const MOAINode::Edge* waiting = node.mIncoming;
  while (waiting && waiting->source->mState != State::Marked) waiting = waiting->incoming.next;
  if (!waiting) {
    UpdateAlone(node, afterwards);
    return;
  }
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
  if (node.mQueuePosition < mQueue.size() && mQueue[node.mQueuePosition] == &node) {
    mQueue[node.mQueuePosition] = nullptr;
  }
}
