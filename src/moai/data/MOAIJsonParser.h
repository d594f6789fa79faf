#pragma once

#include "uslua/uslua.h"

class MOAIJsonParser : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIJsonParser)

  MOAIJsonParser() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};
