#pragma once

#include "uslua/uslua.h"

// The Lua binding of tuff::FileSystem.
class MOAIFileSystem : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIFileSystem)

  MOAIFileSystem() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};
