#pragma once

#include <lua.hpp>
#include <string_view>

// Lua 5.1 verifies the instructions of a precompiled chunk, but trusts its counts and strings: it
// fills whatever memory a count asks for, and follows a missing string. These check the rest.

// False, with a message pushed, if `code` is a damaged precompiled chunk.
bool USLuaCheckChunk(lua_State* L, std::string_view code, const char* chunkName);

// luaL_loadbuffer, after that check.
int USLuaLoad(lua_State* L, std::string_view code, const char* chunkName);
