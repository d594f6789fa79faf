#include "moai/animation/MOAIAction.h"

#include "moai/animation/MOAIActionMgr.h"

MOAIAction::MOAIAction() { RTTI_SINGLE(MOAIInstanceEventSource) }

MOAIAction::~MOAIAction() {
  if (mParent) mParent->DropSlot(mSlotInParent);
  LeaveParent();
  while (mFirstChild) mFirstChild->LeaveParent();
}

void MOAIAction::LeaveParent() {
  if (!mParent) return;
  MOAIAction*& first = mParent->mFirstChild;
  if (mParent->mChildToUpdate == this) mParent->mChildToUpdate = mNextSibling;
  (mNextSibling ? mNextSibling : first)->mPreviousSibling = mPreviousSibling;
  (first == this ? first : mPreviousSibling->mNextSibling) = mNextSibling;
  mParent = mNextSibling = mPreviousSibling = nullptr;
  mAttachOrder = 0;
}

void MOAIAction::Attach(MOAIAction* parent) {
  if (parent == mParent) return;
  for (const MOAIAction* above = parent; above; above = mFirstChild ? above->mParent : nullptr) {
    if (above == this) USRefuse("an action cannot be a child of itself or of its descendant");
  }
  const Slot newSlot = parent ? parent->HoldObject(*this) : kNoSlot;
  const Slot oldSlot = std::exchange(mSlotInParent, newSlot);
  MOAIAction* const oldParent = mParent;
  LeaveParent();

  if (!parent) {
    mBlock.reset();
    mJustStarted = false;
    OnStop();
    InvokeListener(EVENT_STOP);
  } else {
    MOAIAction*& first = parent->mFirstChild;
    mParent = parent;
    mPreviousSibling = first ? first->mPreviousSibling : this;
    (first ? mPreviousSibling->mNextSibling : first) = this;
    first->mPreviousSibling = this;
    mAttachOrder = MOAIActionMgr::Get().NoteAttachment(*this);
    if (!oldParent) {
      mJustStarted = true;
      mUpdatedInStep = 0;
      if (!mPaused) OnStart();
    }
  }
  // Last, so that a collection in a callback cannot take the action's listeners away.
  if (oldParent) oldParent->DropSlot(oldSlot);
}

void MOAIAction::Start(MOAIAction* parent) {
  Attach(parent ? parent : &MOAIActionMgr::Get().AffirmRoot());
  mPaused = false;
}

void MOAIAction::Stop() {
  Attach(nullptr);
  mPaused = false;
}

void MOAIAction::Clear() {
  if (!mFirstChild) return;
  // A child that its listener starts again stays.
  const uint64_t last = mFirstChild->mPreviousSibling->mAttachOrder;
  while (mFirstChild && mFirstChild->mAttachOrder <= last) mFirstChild->Attach(nullptr);
}

void MOAIAction::BlockOn(MOAIAction& blocker) {
  mBlock = std::make_unique<Block>(Block{&blocker, blocker.mAttachOrder});
}

bool MOAIAction::IsStillBlocked() {
  const MOAIAction* blocker = mBlock->blocker;
  if (!blocker || !blocker->mParent || blocker->mAttachOrder != mBlock->attachOrder) mBlock.reset();
  return mBlock != nullptr;
}

void MOAIAction::RegisterLuaClass(USLuaState& state) { state.Constant("EVENT_STOP", EVENT_STOP); }

void MOAIAction::RegisterLuaFuncs(USLuaState& state) {
  MOAIInstanceEventSource::RegisterLuaFuncs(state);
  state.Method(
      "addChild", "Makes another action the last child. Returns self.",
      [](MOAIAction& self, MOAIAction& child) {
        child.Attach(&self);
        return &self;
      },
      "child");
  state.Method(
      "attach", "Becomes the last child of a parent; nil detaches. Returns self.",
      [](MOAIAction& self, MOAIAction* parent) {
        self.Attach(parent);
        return &self;
      },
      Opt("parent"));
  state.Method("clear", "Detaches all children. Returns self.", [](MOAIAction& self) {
    self.Clear();
    return &self;
  });
  state.Method("detach", "Leaves its parent, and stays paused if it was. Returns self.",
               [](MOAIAction& self) {
                 self.Attach(nullptr);
                 return &self;
               });
  state.Method<&MOAIAction::IsActive>("isActive", "Returns whether it has a parent.");
  state.Method<&MOAIAction::IsBusy>("isBusy", "Returns whether it is active and not done.");
  state.Method<&MOAIAction::IsDone>("isDone", "Returns whether it has nothing left to do.");
  state.Method<&MOAIAction::Pause>(
      "pause", "Freezes the action and its subtree, or lets them go on.", Opt("pause", true));
  state.Method<&MOAIAction::SetAutoStop>(
      "setAutoStop", "Sets whether a plain action is done when it has no children.",
      Opt("autoStop", false));
  state.Method(
      "start", "Attaches, by default to the root, and unpauses. Returns self.",
      [](MOAIAction& self, MOAIAction* parent) {
        self.Start(parent);
        return &self;
      },
      Opt("parent"));
  state.Method("stop", "Detaches and unpauses. Returns self.", [](MOAIAction& self) {
    self.Stop();
    return &self;
  });
  state.Method(
      "throttle", "Scales the time of the action and its subtree. Returns self.",
      [](MOAIAction& self, float throttle) {
        self.SetThrottle(throttle);
        return &self;
      },
      Opt("throttle", 1.f));
}
