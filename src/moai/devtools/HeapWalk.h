#pragma once

#include <lua.hpp>

// Lua functions that go through every value that the game can reach, apart from the calling thread.
namespace tuff::heap {

// listValues(type) returns an array of all "function"s written in Lua, or of all "thread"s.
int ListValues(lua_State* L);
// replaceFunctions(map) puts map[f] in every table, upvalue and local that holds a function f.
int ReplaceFunctions(lua_State* L);

}  // namespace tuff::heap
