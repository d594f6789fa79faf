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
  // Moves into a new scope, which lasts until CloseScope or the coroutine's own stop.
  USRef<MOAIAction> OpenScope();
  // Closes a scope and the scopes inside it.
  void CloseScope(MOAIAction& scope);

 protected:
  void OnDeactivate() override;
  void OnStop() override;
  void OnUpdate(float step) override;
  bool HasSucceeded() override { return IsDone() && !mFailed; }

 private:
  void MoveOutOf(const MOAIAction& scope);

  USLuaHeld mThread;
  std::vector<USWeak<MOAIAction>> mScopes;  // Outermost first.
  bool mFailed = false;
};
