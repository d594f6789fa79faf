#pragma once

#include "moai/animation/SteadyEase.h"
#include "moai/core/MOAIEventSource.h"

// A node of the action tree: something that gets time, and passes it on to its children. A parent
// keeps its children alive.
class TUFF_API MOAIAction : public virtual MOAIInstanceEventSource {
  DECL_LUA_FACTORY(MOAIAction)

 public:
  enum : uint32_t { EVENT_STOP = 1 };

  MOAIAction();
  ~MOAIAction() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Becomes the last child of `parent`, or detaches. Gaining a first parent is a start, and losing
  // it is a stop. A cycle is refused.
  void Attach(MOAIAction* parent);
  // Attaches, by default to the current scope or else the root, and unpauses.
  void Start(MOAIAction* parent = nullptr);
  // Detaches and unpauses.
  void Stop();
  // Detaches the children.
  void Clear();

  MOAIAction* GetParent() const { return mParent; }
  bool IsActive() const { return mParent != nullptr; }
  bool IsBusy() { return IsActive() && !IsDone(); }
  // Asked after each update; the action stops when it is.
  virtual bool IsDone() { return mAutoStop && mChildCount == 0; }

  void Pause(bool paused) { mPaused.Change(*this) = paused; }
  void SetAutoStop(bool autoStop) { mAutoStop = autoStop; }
  void SetThrottle(float throttle) { mThrottle.Change(*this) = throttle; }

  // Skips this action and its subtree until `blocker` leaves its present parent.
  void BlockOn(MOAIAction& blocker);
  void Unblock() { mBlock.Change(*this).reset(); }

  // Whether it is in the root's tree, with no pause on it or above it.
  bool IsRunning() const;
  // A scope adopts what its subtree starts, and its stop ends that subtree where another action's
  // only freezes it.
  void SetScope(bool isScope);
  // `next` takes this action's place when it succeeds. If it has only just been started, as a new
  // ease has, it is taken back until then.
  void SetNext(MOAIAction* next);
  MOAIAction* GetNext() const { return mNext ? mNext->Get() : nullptr; }
  // The actions that follow this one, each once, up to the first for which `isLast` holds.
  std::vector<MOAIAction*> GetChain(bool (*isLast)(MOAIAction&) = nullptr) const;
  // Keeps the next action from starting, until this one is started again.
  void CancelSuccession() { mSuccessionIsCancelled = true; }

 protected:
  // A member from which a SteadyEase is derived. The only way to write it ends that ease first, so
  // no setter can leave a stale one running.
  template <class T>
  class EaseInput {
   public:
    explicit EaseInput(T value = {}) : mValue(std::move(value)) {}
    const T& operator*() const { return mValue; }
    const T* operator->() const { return &mValue; }
    T& Change(MOAIAction& owner) {
      owner.EndSteadyEase();
      return mValue;
    }

   private:
    T mValue;
  };

  // Called first at each start. OnStart is skipped if the action is paused, as in Moai.
  virtual void OnActivate() {}
  virtual void OnStart() {}
  // Called first at each stop. It may change the parent, but must run no script.
  virtual void OnDeactivate() {}
  // Called before EVENT_STOP is fired.
  virtual void OnStop() {}
  // The first step after a start is 0. The action may stop itself here.
  virtual void OnUpdate(float /*step*/) {}
  virtual bool StopsWithParent() const { return false; }
  // Called on both actions when SetNext joins them.
  virtual void OnChained() {}
  // Asked as the action stops, before OnStop, if it has a next one.
  virtual bool HasSucceeded() { return IsDone(); }

  // Changes parent without releasing the actions that are blocked on this one.
  void MoveKeepingBlocks(MOAIAction& parent);

  // An action may call StartSteadyEase from OnUpdate if this is true. Its parent then steps the
  // SteadyEase and skips the action, until an event is due or an EaseInput changes.
  bool MayEaseSteadily() const {
    return mParent && mChildCount == 0 && !*mPaused && !*mBlock && !mJustStarted && *mThrottle == 1;
  }
  void StartSteadyEase(tuff::SteadyEase&& ease);
  const tuff::SteadyEase* FindSteadyEase() const {
    return mEasesSteadily ? &mParent->mEases[mPlace] : nullptr;
  }
  void EndSteadyEase() {
    if (mEasesSteadily) TakeEaseBack();
  }
  virtual void OnSteadyEaseEnd(tuff::TimeSum /*time*/) {}

 private:
  friend class MOAIActionMgr;

  struct Attachment {
    MOAIAction* action;
    uint64_t order;

    bool StillHolds() const { return action->mAttachOrder == order; }
  };

  struct Block {
    USWeak<MOAIAction> blocker;
    uint32_t departures;
  };

  bool IsHeldUp() { return *mPaused || (*mBlock && IsStillBlocked()); }
  bool IsStillBlocked();
  void TakeEaseBack();
  void LeaveParent();
  void CloseHoles();
  void ListChildren(std::vector<Attachment>& list) const;
  void Detach(bool startsNext);
  void PassStopDown();

  // Rises with every attachment in the context, so it orders siblings. 0 without a parent.
  uint64_t mAttachOrder = 0;
  MOAIAction* mParent = nullptr;
  EaseInput<std::unique_ptr<Block>> mBlock;
  uint32_t mUpdatedInStep = 0;
  EaseInput<float> mThrottle{1};
  Slot mSlotInParent = kNoSlot;
  EaseInput<bool> mPaused;
  bool mJustStarted = false;
  bool mAutoStop = true;
  bool mIsScope = false;
  bool mEasesSteadily = false;
  bool mSuccessionIsCancelled = false;
  uint32_t mDepartures = 0;  // How often it has left a parent.
  uint32_t mPlace = 0;       // The index in the parent's mChildren.
  uint32_t mChildCount = 0;
  uint32_t mChildToUpdate = 0;  // The next child that the update will visit.
  // The children in order. One that leaves becomes null, and the list is compacted when half of it
  // is null.
  std::vector<MOAIAction*, USPoolAllocator<MOAIAction*>> mChildren;
  // Parallel to mChildren, but may be shorter. An entry is set for each child that eases steadily.
  std::vector<tuff::SteadyEase, USPoolAllocator<tuff::SteadyEase>> mEases;
  std::unique_ptr<USLuaMember<MOAIAction>> mNext;
};
