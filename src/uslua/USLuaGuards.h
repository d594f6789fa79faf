#pragma once

#include <lua.hpp>

namespace tuff {

// Puts a check in front of each function of Lua's own libraries that a mistake can crash.
void GuardLuaLibraries(lua_State* L);

}  // namespace tuff
