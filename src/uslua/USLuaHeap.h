#pragma once

#include <cstddef>
#include <lua.hpp>

// The size of Lua's heap, and the size at which its collector next steps by itself. Lua's API
// cannot set the second, so it is written in place, on the terms of USLuaDirectFrame.
class USLuaHeap {
 public:
  // Leaves the collector as it was.
  explicit USLuaHeap(lua_State* L);

  size_t GetBytes() const;
  bool CanPostpone() const { return mThreshold != nullptr; }
  // Lets scripts allocate this much before the collector interrupts them.
  void Postpone(size_t bytes) {
    if (mThreshold) *mThreshold = GetBytes() + bytes;
  }

  // Asks the cache for the fields of a table with room for so many. Any other value is left alone.
  static void PrefetchFields(lua_State* L, int index, size_t count);

 private:
  lua_State* mState;
  size_t* mThreshold = nullptr;
};
