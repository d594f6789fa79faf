#pragma once

#include "uslua/uslua.h"

// Protected calls, tracebacks and diagnostics for scripts.
class MOAILuaRuntime : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAILuaRuntime)

 public:
  MOAILuaRuntime();
  void RegisterLuaClass(USLuaState& state) override;

  bool ReportsCollections() const { return mReportsCollections; }

 private:
  bool mReportsCollections = false;
};
