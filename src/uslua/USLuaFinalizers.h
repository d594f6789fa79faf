#pragma once

#include <lua.hpp>

// Lua runs a script's own __gc inside any allocation, so it could call the engine while C++ is in
// the middle of something. This service holds back those that would, until the engine is idle.
//
// A script can change a __gc at any time without Lua telling us. But userdata that die together
// are finalized in the reverse order of their making. So each one whose metatable a script can
// reach holds a younger *sentinel*, whose own __gc comes just before and wraps the script's.
class USLuaFinalizers {
 public:
  // Wraps `newproxy` and `collectgarbage`, so that this service sees their calls.
  static void Open(lua_State* L);
  // Gives the userdata at `index`, which is positive, a sentinel. It is called when a script gets
  // or sets its metatable.
  static void Watch(lua_State* L, int index);

  void RunWaiting();
  // Runs the finalizers that are waiting, and holds none back from now on.
  void Close();

 private:
  static void Wrap(lua_State* L, int metatable);
  static int CollectSentinel(lua_State* L);
  static int RunOrHoldBack(lua_State* L);

  // The keys of a queue in the registry, with a function and its userdata for each.
  int mFirst = 1;
  int mEnd = 1;
  bool mIsClosed = false;
};
