#pragma once

#include "moai/animation/MOAIAction.h"

// Owns the root of the action tree and walks it, without recursion. Actions attached during the
// walk follow it in waves, which visit those actions only.
//
// A coroutine lets the runtime delete garbage while it runs, so the walk guards or weakly holds
// every action that it will come back to.
class MOAIActionMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIActionMgr)

 public:
  MOAIActionMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // Updates the whole tree by one step.
  void Update(float step);

  MOAIAction& AffirmRoot();
  void SetRoot(MOAIAction* root) { mRoot.Set(*this, root); }
  // The action being updated; null outside the action phase.
  MOAIAction* GetCurrentAction() const { return mCurrent; }
  // The innermost scope round the code that is running, leaving out those in `starting`'s subtree.
  MOAIAction* FindScope(const MOAIAction* starting = nullptr) const;
  bool LogsCoroutines() const { return mLogsCoroutines; }

  // While one exists, scopes are found from `action` and not from the action being updated.
  class OnBehalfOf {
   public:
    explicit OnBehalfOf(MOAIAction& action)
        : mManager(Get()), mPrevious(std::exchange(mManager.mOnBehalfOf, &action)) {}
    OnBehalfOf(const OnBehalfOf&) = delete;
    OnBehalfOf& operator=(const OnBehalfOf&) = delete;
    ~OnBehalfOf() { mManager.mOnBehalfOf = mPrevious; }

   private:
    MOAIActionMgr& mManager;
    MOAIAction* mPrevious;
  };

 private:
  friend class MOAIAction;

  struct Parent {
    MOAIAction* action;
    float step;
    USDeletionGuard guard;
  };

  struct Latecomer {
    USWeak<MOAIAction> action;
    size_t depth = 0;
  };

  struct Succession {
    USRef<MOAIAction> next;
    USRef<MOAIAction> parent;
  };

  uint64_t NoteAttachment(MOAIAction& action);
  // Waits if the action that has ended is in its own update, which may still have work to do.
  void StartSuccessor(const MOAIAction& ended, MOAIAction& next, MOAIAction& parent);
  void UpdateSubtree(MOAIAction& top, float step);
  MOAIAction* EaseUpToNextChild(MOAIAction& parent, float step) const;
  void Visit(MOAIAction& action, float step);
  void UpdateProfiled(MOAIAction& action, float step);
  void StopIfDone(MOAIAction& action);
  void GatherWave();
  void UpdateLatecomer(MOAIAction& action, float step);

  USLuaMember<MOAIAction> mRoot;
  MOAIAction* mCurrent = nullptr;
  const MOAIAction* mInOwnUpdate = nullptr;
  MOAIAction* mOnBehalfOf = nullptr;
  std::optional<Succession> mSuccession;
  std::vector<Parent> mPath;
  std::vector<Latecomer> mLatecomers;
  std::vector<Latecomer> mWave;
  uint64_t mAttachments = 0;
  uint64_t mAttachmentsBeforeWave = 0;
  uint32_t mStep = 0;
  bool mUpdating = false;
  bool mHasScopes = false;
  bool mProfiling = false;
  bool mLogsCoroutines = false;
};
