#include "moai/animation/MOAIActionMgr.h"

#include "moai/core/Clock.h"
#include "moai/core/Hooks.h"

namespace {

// Bounds a step in which actions start each other for ever; the rest wait for the next.
constexpr int kMaxWaves = 1000;
constexpr double kSlowUpdateSeconds = 0.005;

constexpr size_t kEasesPrefetchedAhead = 16;

}  // namespace

MOAIActionMgr::MOAIActionMgr() {
  RTTI_SINGLE(USLuaObject)
  tuff::ScopedCallbacks::Get().SetScopeFinder([](USLuaObject* outsideActions) -> USLuaObject* {
    const MOAIActionMgr& self = Get();
    return self.mOnBehalfOf || self.mCurrent ? self.FindScope() : outsideActions;
  });
}

void MOAIActionMgr::RegisterLuaClass(USLuaState& state) {
  state.Function<&MOAIActionMgr::AffirmRoot>("getRoot",
                                             "Returns the root action, making one if need be.");
  state.Function(
      "setProfilingEnabled", "Logs each action whose update takes over 5 ms.",
      [](bool enable) { Get().mProfiling = enable; }, Opt("enable", false), kUSLuaLeaf);
  state.Function<&MOAIActionMgr::SetRoot>("setRoot", "Replaces the root; the old tree is frozen.",
                                          Opt("root"));
  state.Function(
      "setThreadInfoEnabled", "Logs each function that a MOAICoroutine is given to run.",
      [](bool enable) { Get().mLogsCoroutines = enable; }, Opt("enable", false), kUSLuaLeaf);
}

MOAIAction& MOAIActionMgr::AffirmRoot() {
  if (!mRoot) SetRoot(USNew<MOAIAction>());
  return *mRoot;
}

MOAIAction* MOAIActionMgr::FindScope(const MOAIAction* starting) const {
  if (!mHasScopes) return nullptr;
  MOAIAction* scope = nullptr;
  for (MOAIAction* above = mOnBehalfOf ? mOnBehalfOf : mCurrent; above; above = above->mParent) {
    if (above == starting) {
      scope = nullptr;
    } else if (!scope && above->mIsScope) {
      scope = above;
    }
  }
  return scope;
}

uint64_t MOAIActionMgr::NoteAttachment(MOAIAction& action) {
  if (mUpdating) mLatecomers.push_back({&action});
  return ++mAttachments;
}

void MOAIActionMgr::StartSuccessor(const MOAIAction& ended, MOAIAction& next, MOAIAction& parent) {
  if (ended.mSuccessionIsCancelled) return;
  if (&ended == mInOwnUpdate) {
    mSuccession = {&next, &parent};
    return;
  }
  const MOAIAction* above = &parent;
  while (above && above != &next) above = above->mParent;
  const OnBehalfOf behalf(parent);
  if (!above && !next.IsActive()) next.Start(&parent);
}

void MOAIActionMgr::Update(float step) {
  if (!mRoot || mUpdating) return;
  mUpdating = true;
  ++mStep;
  mAttachmentsBeforeWave = mAttachments;
  UpdateSubtree(*mRoot, step);
  for (int wave = 0; wave < kMaxWaves && !mLatecomers.empty(); ++wave) {
    GatherWave();
    for (const Latecomer& latecomer : mWave) {
      if (latecomer.action) UpdateLatecomer(*latecomer.action, step);
    }
  }
  mLatecomers.clear();
  mWave.clear();
  mCurrent = nullptr;
  mUpdating = false;
}

[[gnu::always_inline]] inline void MOAIActionMgr::StopIfDone(MOAIAction& action) {
  if (!action.mParent || action.mJustStarted) return;
  bool isDone = false;
  try {
    isDone = action.IsDone();
  } catch (...) {
    tuff::NoteHookFailure(action, "IsDone", true);
    isDone = action.IsHalted();
  }
  if (!isDone || &action == mRoot) return;
  mCurrent = &action;
  action.Attach(nullptr);
}

[[gnu::always_inline]] inline void MOAIActionMgr::Visit(MOAIAction& action, float step) {
  action.EndSteadyEase();
  if (action.mUpdatedInStep == mStep || action.mAttachOrder > mAttachmentsBeforeWave) return;
  action.mUpdatedInStep = mStep;
  step = std::exchange(action.mJustStarted, false) || step == 0 ? 0 : step * *action.mThrottle;
  if (action.IsHeldUp()) return;
  mInOwnUpdate = mCurrent = &action;
  bool hasFailed = false;
  try {
    if (mProfiling) [[unlikely]] {
      UpdateProfiled(action, step);
    } else {
      action.OnUpdate(step);
    }
  } catch (...) {
    tuff::NoteHookFailure(action, "OnUpdate", true);
    hasFailed = action.IsHalted();
  }
  mInOwnUpdate = nullptr;
  if (hasFailed) [[unlikely]]
    action.Attach(nullptr);
  if (mSuccession) [[unlikely]] {
    const Succession due = *std::exchange(mSuccession, std::nullopt);
    StartSuccessor(action, *due.next, *due.parent);
  }
  if (action.mChildCount > 0) {
    action.mChildToUpdate = 0;
    mPath.push_back({&action, step, USDeletionGuard(action)});
  } else {
    StopIfDone(action);
  }
}

// Advances steady eases, and returns the first child that must be visited, if any.
[[gnu::flatten]] MOAIAction* MOAIActionMgr::EaseUpToNextChild(MOAIAction& parent,
                                                              float step) const {
  MOAINodeMgr& nodes = MOAINodeMgr::Get();
  const uint32_t thisStep = mStep;
  const std::span children(parent.mChildren);
  const std::span eases(parent.mEases);
  for (size_t place = parent.mChildToUpdate; place < children.size(); ++place) {
    for (; place < eases.size(); ++place) {
      tuff::SteadyEase& ease = eases[place];
      const tuff::SteadyEase& later =
          eases[std::min(place + kEasesPrefetchedAhead, eases.size() - 1)];
      if (later.IsSet()) MOAINodeMgr::PrefetchMark(later.target, later.offset);
      if (!ease.IsSet() || ease.advancedInStep == thisStep || !ease.Advance(step, nodes)) break;
      ease.advancedInStep = thisStep;
    }
    if (place == children.size() || !children[place]) continue;
    parent.mChildToUpdate = static_cast<uint32_t>(place + 1);
    return children[place];
  }
  return nullptr;
}

void MOAIActionMgr::UpdateSubtree(MOAIAction& top, float step) {
  Visit(top, step);
  while (!mPath.empty()) {
    MOAIAction& parent = *mPath.back().action;
    if (MOAIAction* child = EaseUpToNextChild(parent, mPath.back().step)) {
      Visit(*child, mPath.back().step);
    } else {
      mPath.pop_back();
      StopIfDone(parent);
    }
  }
}

void MOAIActionMgr::UpdateProfiled(MOAIAction& action, float step) {
  const tuff::Clock& clock = tuff::Clock::Get();
  const double start = clock.GetRealTime();
  action.OnUpdate(step);
  const double seconds = clock.GetRealTime() - start;
  if (seconds <= kSlowUpdateSeconds) return;
  USLuaRuntime::Get().GetLog().Write(
      USLogLevel::Status,
      USDescribe<"action.slow", "{} took {:.1f} ms">(action.TypeName(), seconds * 1000));
}

// Picks the latecomers that are under the root and that no other's subtree covers, in tree order.
void MOAIActionMgr::GatherWave() {
  const auto isLate = [&](const MOAIAction* action) {
    return action->mAttachOrder > mAttachmentsBeforeWave && action->mUpdatedInStep != mStep;
  };
  mWave.clear();
  for (Latecomer& latecomer : mLatecomers) {
    const MOAIAction* above = latecomer.action;
    if (!above || !isLate(above) || isLate(above->mParent)) continue;
    for (; above && above != mRoot; above = above->mParent) ++latecomer.depth;
    if (above) mWave.push_back(latecomer);
  }
  mLatecomers.clear();
  mAttachmentsBeforeWave = mAttachments;

  const auto precedes = [](const Latecomer& first, const Latecomer& second) {
    const MOAIAction* a = first.action;
    const MOAIAction* b = second.action;
    for (size_t depth = first.depth; depth > second.depth; --depth) a = a->mParent;
    for (size_t depth = second.depth; depth > first.depth; --depth) b = b->mParent;
    if (a == b) return first.depth < second.depth;
    for (; a->mParent != b->mParent; a = a->mParent) b = b->mParent;
    return a->mAttachOrder < b->mAttachOrder;
  };
  if (!std::is_sorted(mWave.begin(), mWave.end(), precedes))
    std::sort(mWave.begin(), mWave.end(), precedes);
}

void MOAIActionMgr::UpdateLatecomer(MOAIAction& action, float step) {
  // Earlier callbacks of this wave may have moved, paused or stopped anything above it.
  for (MOAIAction* above = action.mParent;; above = above->mParent) {
    if (!above || above->IsHeldUp()) return;
    step *= *above->mThrottle;
    if (above == mRoot) break;
  }
  MOAIAction* parent = action.mParent;
  const USDeletionGuard guard(*parent);
  UpdateSubtree(action, step);
  // A group stops in the same step as its last child.
  while (parent && !parent->IsHeldUp()) {
    MOAIAction* const grandparent = parent->mParent;
    StopIfDone(*parent);
    parent = parent->mParent ? nullptr : grandparent;
  }
}
