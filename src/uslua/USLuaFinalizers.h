#pragma once

#include <lua.hpp>

// Lua runs a script's own __gc inside any allocation, so it could call the engine while C++ is in
// the middle of something. This service holds back those that would, until the engine is idle.
class USLuaFinalizers {
 public:
  // Makes `newproxy` and `collectgarbage` take part.
  static void Open(lua_State* L);
  // For the table at `index`, as it becomes the metatable of a userdata.
  static void Adopt(lua_State* L, int index);

  // For an interpreter that tells of each finalizer, however it was set. Replaces the function
  // below the userdata at the top.
  static void Intercept(lua_State* L);

  void RunWaiting();
  // The same, and from now on none is held back.
  void Close();

 private:
  static int RunOrHoldBack(lua_State* L);

  // The keys of a queue in the registry, with a function and its userdata for each.
  int mFirst = 1;
  int mEnd = 1;
  bool mIsClosed = false;
};
