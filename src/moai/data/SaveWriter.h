#pragma once

#include <string>
#include <unordered_map>

#include "uslua/uslua.h"

namespace tuff {

// Returns a Lua chunk that rebuilds and returns the `count` stack values from index `first` on.
std::string WriteSave(lua_State* L, int first, int count);

// Recognises the engine objects on a stack: instances, and singletons by their class tables.
class ObjectFinder {
 public:
  explicit ObjectFinder(lua_State* L);
  USLuaObject* At(int index) const;

 private:
  USLuaState mState;
  std::unordered_map<const void*, USLuaObject*> mSingletonByTable;
};

}  // namespace tuff
