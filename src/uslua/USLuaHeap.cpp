#include "uslua/USLuaHeap.h"

#include "uslua/USLuaFrame.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USPrefetch.h"

USLuaHeap::USLuaHeap(lua_State* L) : mState(L) {
  if (!USLuaDirectFrame::Fits(L)) return;
  size_t* threshold = &tuff::lua51::StateOf(L).globals->collectorThreshold;
  const size_t original = *threshold;
  lua_gc(L, LUA_GCSTOP, 0);
  const bool risesAtStop = *threshold > GetBytes();
  lua_gc(L, LUA_GCRESTART, 0);
  if (!risesAtStop || *threshold != GetBytes()) return;
  *threshold = original;
  mThreshold = threshold;
}

size_t USLuaHeap::GetBytes() const {
  return static_cast<size_t>(lua_gc(mState, LUA_GCCOUNT, 0)) * 1024 +
         static_cast<size_t>(lua_gc(mState, LUA_GCCOUNTB, 0));
}

void USLuaHeap::PrefetchFields(lua_State* L, int index, size_t count) {
  if (!USLuaRuntime::Get().mReadsFramesDirectly || !lua_istable(L, index)) return;
  const auto* table = static_cast<const tuff::lua51::Table*>(lua_topointer(L, index));
  USPrefetch(reinterpret_cast<uintptr_t>(table->nodes), count * sizeof(tuff::lua51::Node));
}
