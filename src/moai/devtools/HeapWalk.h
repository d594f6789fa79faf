#pragma once

#include <lua.hpp>

// Lua functions that go through every value that the game can reach, apart from the calling thread.
namespace tuff::heap {

// listValues(type) returns an array of all "function"s written in Lua, or of all "thread"s.
int ListValues(lua_State* L);
// replaceFunctions(map) puts map[f] in every table, local and C function's upvalue that holds a
// function f. It leaves Lua functions' upvalues to upvalues.lua, and returns an array of the
// functions that have such a one.
int ReplaceFunctions(lua_State* L);

}  // namespace tuff::heap
