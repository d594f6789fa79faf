#pragma once

#include <exception>
#include <lua.hpp>

namespace tuff {

// Makes Lua's own functions that take a file name use the FileSystem: io.open, io.lines, io.input,
// io.output, dofile, loadfile, require, os.remove and os.rename.
void ReplaceLuaFileFunctions(lua_State* L);
// Makes the functions of `io` that flush, close or collect a file tell WrittenFiles, and report a
// failed write.
void WatchLuaFileHandles(lua_State* L);
// Makes LuaSocket, LuaFileSystem and LuaSQL available to scripts; see lua/bundled.lua.
void AddBundledModules();

// Runs C++ code inside a plain Lua function. A failure to allocate becomes a Lua error, which is
// raised after the C++ frames have unwound.
template <class Function>
int Contain(lua_State* L, Function function) {
  try {
    return function();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): raised below
  }
  return luaL_error(L, "not enough memory");
}

}  // namespace tuff
