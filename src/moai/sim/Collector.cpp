#include "moai/sim/Collector.h"

#include <algorithm>

#include "moai/core/MOAILuaRuntime.h"

namespace tuff {
namespace {

// Finalizers can make garbage for ever.
constexpr int kMaxFullPasses = 8;
constexpr int kLargestStep = 1 << 20;

int CallCollector(lua_State* L) {
  lua_gc(L, static_cast<int>(lua_tointeger(L, 1)), static_cast<int>(lua_tointeger(L, 2)));
  return 0;
}

// Protected, because a script's own __gc may raise an error.
void Collect(int what, int size) {
  USLuaRuntime& runtime = USLuaRuntime::Get();
  const USLuaScope scope;
  // Kept in the registry, so that a steady frame allocates nothing.
  static constexpr char kKey = 0;
  lua_pushlightuserdata(scope, const_cast<char*>(&kKey));
  lua_rawget(scope, LUA_REGISTRYINDEX);
  if (!lua_isfunction(scope, -1)) {
    lua_pushcfunction(scope, CallCollector);
    lua_pushlightuserdata(scope, const_cast<char*>(&kKey));
    lua_pushvalue(scope, -2);
    lua_rawset(scope, LUA_REGISTRYINDEX);
  }
  scope.DebugCall(scope.PushAll(what, size), 0);
  runtime.SweepIfIdle();
}

}  // namespace

void Collector::CollectIfDue() {
  if (!std::exchange(mFullIsDue, false)) return;
  USLuaRuntime& runtime = USLuaRuntime::Get();
  const USLuaObjectTable& objects = runtime.GetObjects();
  const size_t countAtStart = objects.GetCount();
  // Deleting an object can release others.
  for (int pass = 0; pass < kMaxFullPasses; ++pass) {
    const size_t count = objects.GetCount();
    Collect(LUA_GCCOLLECT, 0);
    if (objects.GetCount() == count) break;
  }
  if (MOAILuaRuntime::Get().ReportsCollections()) {
    runtime.GetLog().Write(
        USLogLevel::Status,
        fmt::format("full collection: {} objects before, {} after; Lua holds {} KiB", countAtStart,
                    objects.GetCount(), lua_gc(runtime.GetMainThread(), LUA_GCCOUNT, 0)));
  }
}

void Collector::Step() const {
  if (mActive) Collect(LUA_GCSTEP, std::clamp(mStepSize, 0, kLargestStep));
}

}  // namespace tuff
