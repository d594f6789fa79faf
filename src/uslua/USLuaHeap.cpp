#include "uslua/USLuaHeap.h"

[[gnu::flatten]] void* USLuaHeap::Reallocate(void* heap, void* block, size_t oldSize,
                                             size_t newSize) {
  // Lua 5.1 makes and frees the missing array of each table that has none.
  if (!block && newSize == 0) return nullptr;
  auto& self = *static_cast<USLuaHeap*>(heap);
  self.mAllowance -= static_cast<int64_t>(newSize) - static_cast<int64_t>(oldSize);
  if (self.mAllowance < 0) [[unlikely]] {
    self.CancelRestart();
    // This allocates and collects nothing. Lua takes its step when it next checks.
    lua_gc(self.mStopped, LUA_GCRESTART, 0);
  }
  return self.mPool.Reallocate(block, oldSize, newSize);
}

size_t USLuaHeap::CountBytes(lua_State* L) {
  return static_cast<size_t>(lua_gc(L, LUA_GCCOUNT, 0)) * 1024 +
         static_cast<size_t>(lua_gc(L, LUA_GCCOUNTB, 0));
}

void USLuaHeap::Postpone(lua_State* L, size_t bytes) {
  lua_gc(L, LUA_GCSTOP, 0);
  mStopped = L;
  mAllowance = static_cast<int64_t>(bytes);
}
