#pragma once

#include <cstddef>
#include <lua.hpp>

#include "uslua/USPool.h"

// Lua's allocator. It takes blocks from the pool, and can keep the collector from starting until
// a number of bytes have been allocated, for which Lua has no call.
class TUFF_API USLuaHeap {
 public:
  explicit USLuaHeap(USPool& pool) : mPool(pool) {}

  // A lua_Alloc.
  static void* Reallocate(void* heap, void* block, size_t oldSize, size_t newSize);

  static size_t CountBytes(lua_State* L);

  // Stops the collector of L, a main thread, until its heap has grown by this much.
  void Postpone(lua_State* L, size_t bytes);
  // Cancels the restart that Postpone arranged.
  void CancelRestart() { mAllowance = kUnlimited; }

 private:
  static constexpr int64_t kUnlimited = INT64_MAX / 2;

  USPool& mPool;
  int64_t mAllowance = kUnlimited;
  lua_State* mStopped = nullptr;
};
