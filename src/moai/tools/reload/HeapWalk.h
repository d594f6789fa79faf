#pragma once

#include <lua.hpp>

// Lua functions that reach every value of the game, apart from those on the calling thread's stack.
namespace tuff::heap {

// survey() returns three arrays: the threads, the functions written in Lua, and the tables,
// functions and threads that hold such a function.
int Survey(lua_State* L);
// replaceFunctions(map, holders) puts map[f] wherever one of the holders has a function f. Keep
// the map alive until the collector's cycle ends; variables.lua says why.
int ReplaceFunctions(lua_State* L);

}  // namespace tuff::heap
