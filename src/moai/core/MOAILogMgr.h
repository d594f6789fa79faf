#pragma once

#include "uslua/uslua.h"

// Scripts' control over the runtime's log. The files module adds `openFile`.
class MOAILogMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAILogMgr)
  MOAILogMgr() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};
