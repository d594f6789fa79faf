#pragma once

#include "moai/animation/MOAIAction.h"

// An action that resumes a Lua function once for each update.
class MOAICoroutine : public MOAIAction {
  DECL_LUA_FACTORY(MOAICoroutine)

 public:
  MOAICoroutine();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Starts under the root. The function begins at the first update.
  void Run(USLuaFunction function, USLuaArgs arguments);
  bool IsDone() override { return !mThread; }

 protected:
  void OnStop() override;
  void OnUpdate(float step) override;
  bool HasSucceeded() override { return IsDone() && !mFailed; }

 private:
  void HoldThread(USLuaValue function, USLuaArgs arguments);
  // After an error: returns true if the thread can go on, and otherwise starts the function anew.
  bool Recover();

  USLuaHeld mThread;
  USLuaHeld mCall;  // The function and its arguments, while ErrorRecovery is on.
  bool mFailed = false;
};
