#include "moai/animation/MOAIAction.h"

#include <algorithm>
#include <unordered_set>

#include "moai/animation/MOAIActionMgr.h"
#include "moai/core/Hooks.h"

namespace {

// Calls a method and returns the action, so that scripts can chain their calls.
template <auto kMethod, class... Args>
MOAIAction* Chained(MOAIAction& self, Args... args) {
  (self.*kMethod)(args...);
  return &self;
}

}  // namespace

MOAIAction::MOAIAction() { RTTI_SINGLE(MOAIInstanceEventSource) }

MOAIAction::~MOAIAction() {
  if (mParent) mParent->DropSlot(mSlotInParent);
  LeaveParent();
  for (MOAIAction* child : mChildren) {
    if (!child) continue;
    child->EndSteadyEase();
    child->mParent = nullptr;
    child->mAttachOrder = 0;
    ++child->mDepartures;
  }
}

void MOAIAction::StartSteadyEase(tuff::SteadyEase&& ease) {
  if (mParent->mEases.size() <= mPlace) mParent->mEases.resize(mParent->mChildren.size());
  ease.advancedInStep = mUpdatedInStep;
  mParent->mEases[mPlace] = std::move(ease);
  mEasesSteadily = true;
}

void MOAIAction::TakeEaseBack() {
  tuff::SteadyEase& ease = mParent->mEases[mPlace];
  mEasesSteadily = false;
  mUpdatedInStep = ease.advancedInStep;
  OnSteadyEaseEnd(ease.time);
  ease.target = nullptr;
}

void MOAIAction::LeaveParent() {
  if (!mParent) return;
  EndSteadyEase();
  MOAIAction& parent = *std::exchange(mParent, nullptr);
  mAttachOrder = 0;
  ++mDepartures;
  parent.mChildren[mPlace] = nullptr;
  if (size_t{--parent.mChildCount} * 2 < parent.mChildren.size()) parent.CloseHoles();
}

void MOAIAction::CloseHoles() {
  const uint32_t walked = std::exchange(mChildToUpdate, 0);
  uint32_t kept = 0;
  for (uint32_t place = 0; place < mChildren.size(); ++place) {
    MOAIAction* child = mChildren[place];
    if (!child) continue;
    if (place < walked) ++mChildToUpdate;
    if (child->mEasesSteadily && kept != place) mEases[kept] = std::move(mEases[place]);
    child->mPlace = kept;
    mChildren[kept++] = child;
  }
  mChildren.resize(kept);
  mEases.resize(std::min<size_t>(mEases.size(), kept));
}

void MOAIAction::ListChildren(std::vector<Attachment>& list) const {
  for (MOAIAction* child : mChildren) {
    if (child) list.push_back({child, child->mAttachOrder});
  }
}

void MOAIAction::Attach(MOAIAction* parent) {
  if (parent == mParent) return;
  if (!parent) {
    bool startsNext = false;
    if (mNext) tuff::RunHook(*this, "IsDone", [&] { startsNext = HasSucceeded(); });
    return Detach(startsNext);
  }
  for (const MOAIAction* above = parent; above;
       above = mChildCount > 0 ? above->mParent : nullptr) {
    if (above == this)
      USRefuse<"action.ownChild", "an action cannot be a child of itself or of its descendant">();
  }
  const Slot oldSlot = std::exchange(mSlotInParent, parent->HoldObject(*this));
  MOAIAction* const oldParent = mParent;
  LeaveParent();

  parent->EndSteadyEase();
  parent->mChildren.push_back(this);
  ++parent->mChildCount;
  mParent = parent;
  mPlace = static_cast<uint32_t>(parent->mChildren.size() - 1);
  mAttachOrder = MOAIActionMgr::Get().NoteAttachment(*this);
  if (oldParent) {
    oldParent->DropSlot(oldSlot);
  } else {
    mJustStarted = true;
    mUpdatedInStep = 0;
    mSuccessionIsCancelled = false;
    SetHalted(false);
    const bool hasStarted = tuff::RunHook(*this, "OnStart", [&] {
      OnActivate();
      if (!*mPaused) OnStart();
    });
    if (!hasStarted) Attach(nullptr);
  }
}

void MOAIAction::MoveKeepingBlocks(MOAIAction& parent) {
  const uint32_t departures = mDepartures;
  Attach(&parent);
  mDepartures = departures;
}

void MOAIAction::Detach(bool startsNext) {
  // An action that has failed may still clean up.
  const bool wasHalted = IsHalted();
  SetHalted(false);
  tuff::RunHook(*this, "OnDeactivate", [&] { OnDeactivate(); });
  const Slot oldSlot = std::exchange(mSlotInParent, kNoSlot);
  MOAIAction& oldParent = *mParent;
  LeaveParent();
  Unblock();
  mJustStarted = false;

  const MOAIActionMgr::OnBehalfOf behalf(oldParent);
  if (mChildCount > 0) PassStopDown();
  if (mIsScope) tuff::ScopedCallbacks::Get().EndLoansOf(*this);
  tuff::RunHook(*this, "OnStop", [&] { OnStop(); });
  if (wasHalted && !mParent) SetHalted(true);
  InvokeListener(EVENT_STOP);
  if (MOAIAction* next = startsNext ? GetNext() : nullptr) {
    MOAIActionMgr::Get().StartSuccessor(*this, *next, oldParent);
  }
  // The slot is dropped last, so that a collection in a callback cannot take the action's
  // listeners.
  oldParent.DropSlot(oldSlot);
}

void MOAIAction::PassStopDown() {
  // Listed first, as callbacks may change the tree. Parents come before their children.
  std::vector<Attachment> below;
  const bool isScope = mIsScope;
  ListChildren(below);
  for (size_t i = 0; i < below.size(); ++i) {
    if (isScope || below[i].action->StopsWithParent()) below[i].action->ListChildren(below);
  }
  for (; !below.empty(); below.pop_back()) {
    if (!below.back().StillHolds()) continue;
    MOAIAction* action = below.back().action;
    if (isScope) {
      action->Detach(false);
    } else if (action->StopsWithParent()) {
      action->Stop();
    }
  }
}

void MOAIAction::Start(MOAIAction* parent) {
  MOAIActionMgr& manager = MOAIActionMgr::Get();
  if (!parent) parent = manager.FindScope(this);
  Attach(parent ? parent : &manager.AffirmRoot());
  Pause(false);
}

bool MOAIAction::IsRunning() const {
  const MOAIAction* root = MOAIActionMgr::Get().mRoot;
  for (const MOAIAction* above = this; above && !*above->mPaused; above = above->mParent) {
    if (above == root) return true;
  }
  return false;
}

void MOAIAction::SetScope(bool isScope) {
  mIsScope = isScope;
  if (!isScope) return;
  mAutoStop = false;
  MOAIActionMgr::Get().mHasScopes = true;
}

std::vector<MOAIAction*> MOAIAction::GetChain(bool (*isLast)(MOAIAction&)) const {
  std::vector<MOAIAction*> chain;
  std::unordered_set<const MOAIAction*> seen;
  for (MOAIAction* next = GetNext(); next && seen.insert(next).second; next = next->GetNext()) {
    chain.push_back(next);
    if (isLast && isLast(*next)) break;
  }
  return chain;
}

void MOAIAction::SetNext(MOAIAction* next) {
  if (!mNext) mNext = std::make_unique<USLuaMember<MOAIAction>>();
  mNext->Set(*this, next);
  if (!next) return;
  OnChained();
  next->OnChained();
  if (!next->mJustStarted || !next->mParent) return;
  // The head of a loop must go on, or nothing would ever start it.
  const std::vector<MOAIAction*> chain = next->GetChain();
  if (std::find(chain.begin(), chain.end(), this) != chain.end()) return;
  // It is detached without a stop, which would end a coroutine for good.
  next->mParent->DropSlot(std::exchange(next->mSlotInParent, kNoSlot));
  next->LeaveParent();
}

void MOAIAction::Stop() {
  Attach(nullptr);
  Pause(false);
}

void MOAIAction::Clear() {
  // A child that its listener starts again stays.
  std::vector<Attachment> children;
  ListChildren(children);
  for (const Attachment& child : children) {
    if (child.StillHolds()) child.action->Attach(nullptr);
  }
}

void MOAIAction::BlockOn(MOAIAction& blocker) {
  mBlock.Change(*this) =
      std::make_unique<Block>(Block{blocker.mParent ? &blocker : nullptr, blocker.mDepartures});
}

bool MOAIAction::IsStillBlocked() {
  const MOAIAction* blocker = (*mBlock)->blocker;
  if (!blocker || !blocker->mParent || blocker->mDepartures != (*mBlock)->departures) Unblock();
  return *mBlock != nullptr;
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
  state.Method<&Chained<&MOAIAction::Attach, MOAIAction*>>(
      "attach", "Becomes the last child of a parent; nil detaches. Returns self.", Opt("parent"));
  state.Method<&Chained<&MOAIAction::Clear>>("clear", "Detaches all children. Returns self.");
  state.Method("detach", "Leaves its parent, and stays paused if it was. Returns self.",
               [](MOAIAction& self) {
                 self.Attach(nullptr);
                 return &self;
               });
  state.Method(
      "enter", "Calls a function so that what it starts joins this action's scope. Returns self.",
      [](MOAIAction& self, USLuaFunction function) {
        const MOAIActionMgr::OnBehalfOf behalf(self);
        function.state.Push(function);
        function.state.DebugCall(function.state.Push(self), 0);
        return &self;
      },
      "func");
  state.Method<&MOAIAction::GetNext>("getNext", "Returns the action that follows on success.");
  state.Method<&MOAIAction::IsActive>("isActive", "Returns whether it has a parent.");
  state.Method<&MOAIAction::IsBusy>("isBusy", "Returns whether it is active and not done.",
                                    kUSLuaLeaf);
  state.Method<&MOAIAction::IsDone>("isDone", "Returns whether it has nothing left to do.",
                                    kUSLuaLeaf);
  state.Method<&MOAIAction::Pause>("pause",
                                   "Freezes the action and its subtree, or lets them go on.",
                                   Opt("pause", true), kUSLuaLeaf);
  state.Method<&MOAIAction::SetAutoStop>(
      "setAutoStop", "Sets whether a plain action is done when it has no children.",
      Opt("autoStop", false), kUSLuaLeaf);
  state.Method(
      "setNext", "Sets the action that starts when this one succeeds, and returns that action.",
      [](MOAIAction& self, MOAIAction* next) {
        self.SetNext(next);
        return next;
      },
      Opt("next"));
  state.Method<&Chained<&MOAIAction::SetScope, bool>>(
      "setScope", "Makes it adopt what its subtree starts, and end it all on a stop. Returns self.",
      Opt("isScope", true), kUSLuaLeaf);
  state.Method<&Chained<&MOAIAction::Start, MOAIAction*>>(
      "start", "Attaches, by default to the current scope or the root, and unpauses. Returns self.",
      Opt("parent"));
  state.Method<&Chained<&MOAIAction::Stop>>("stop", "Detaches and unpauses. Returns self.");
  state.Method<&Chained<&MOAIAction::SetThrottle, float>>(
      "throttle", "Scales the time of the action and its subtree. Returns self.",
      Opt("throttle", 1.f), kUSLuaLeaf);
}
