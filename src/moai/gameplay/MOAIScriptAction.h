#pragma once

#include "moai/animation/MOAIAction.h"

class MOAIProp;

namespace tuff {
class Components;
}

// A process: an action whose behaviour is its script's methods onStart, onUpdate, onSuccess, onFail
// and onAbort. They are looked up on the instance at each call, so reloading a class takes effect.
class TUFF_API MOAIScriptAction : public MOAIAction {
  DECL_LUA_FACTORY(MOAIScriptAction)

 public:
  enum class Status : uint8_t { Idle, Running, Succeeded, Failed, Aborted };

  MOAIScriptAction();
  ~MOAIScriptAction() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Looks methods up in `luaClass` before the engine's, and copies the fields of `data`. Either may
  // be nil.
  void Construct(USLuaTable luaClass, USLuaTable data);

  // These do nothing unless the process is running. A plain Stop counts as an abort.
  void Succeed() { Finish(Status::Succeeded); }
  void Fail() { Finish(Status::Failed); }
  void Abort() { Finish(Status::Aborted); }
  Status GetStatus() const { return mStatus; }
  bool IsDone() override { return mStatus > Status::Running; }

  // Sets the least time between calls of onUpdate.
  void SetInterval(double seconds);
  // Returns the prop that this process is a component of, or null.
  MOAIProp* GetOwner() const { return mOwner; }

 protected:
  void OnStart() override;
  void OnStop() override;
  void OnUpdate(float step) override;
  bool HasSucceeded() override { return mStatus == Status::Succeeded; }

 private:
  friend class tuff::Components;

  void Finish(Status outcome);
  // Returns false if the hook raised an error.
  bool CallHook(const char* name, std::optional<double> argument = {});

  USLuaMember<MOAIProp> mOwner;
  const MOAIProp* mListedUnder = nullptr;  // Unlike mOwner, still set after the prop's deletion.
  USWeak<MOAIScriptAction> mWaitsAfter;    // The script before it, until this one starts.
  USWeak<MOAIProp> mFormerOwner;           // The prop to rejoin if it is started again.
  Slot mSlotInOwner = kNoSlot;
  double mElapsed = 0;
  double mInterval = 0;
  Status mStatus = Status::Idle;
  bool mBegun = false;
  bool mInOnStart = false;
};
