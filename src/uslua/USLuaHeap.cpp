#include "uslua/USLuaHeap.h"

#include <cstring>

#include "uslua/USLuaFrame.h"
#include "uslua/USLuaRuntime.h"

namespace {

// Offsets in Lua 5.1 on a 64-bit machine.
constexpr size_t kStateGlobals = 32;
constexpr size_t kGlobalsThreshold = 112;
constexpr size_t kTableFields = 32;
constexpr size_t kFieldBytes = 40;
constexpr size_t kCacheLine = 64;

}  // namespace

USLuaHeap::USLuaHeap(lua_State* L) : mState(L) {
  if (!USLuaDirectFrame::Fits(L)) return;
  std::byte* globals = nullptr;
  std::memcpy(&globals, reinterpret_cast<std::byte*>(L) + kStateGlobals, sizeof globals);
  auto* threshold = reinterpret_cast<size_t*>(globals + kGlobalsThreshold);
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
  const auto* table = static_cast<const std::byte*>(lua_topointer(L, index));
  const std::byte* fields = nullptr;
  std::memcpy(&fields, table + kTableFields, sizeof fields);
  for (size_t offset = 0; offset < count * kFieldBytes; offset += kCacheLine) {
    __builtin_prefetch(fields + offset);
  }
}
