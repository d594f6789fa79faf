#include "moai/sim/Collector.h"

#include <algorithm>

#include "moai/core/MOAILuaRuntime.h"

namespace tuff {
namespace {

// The passes are limited because finalizers can keep making garbage.
constexpr int kMaxFullPasses = 8;
constexpr int kLargestStep = 1 << 20;
// Scripts may allocate this many bytes in a frame before Lua's collector runs by itself.
constexpr size_t kFrameAllowance = size_t{1} << 20U;
// The pace is faster than Lua's own, because a cycle's atomic phase grows with its garbage.
constexpr size_t kPace = 3;
// Lua takes a step of the multiplier's size for each KiB. This is an eighth of the default size.
constexpr int kFineMultiplier = 25;
constexpr size_t kKiB = 1024;

size_t Excess(size_t value, size_t base) { return value - std::min(value, base); }

// The call is protected, because a script's own __gc may raise an error. `kWork` is kept in the
// registry, so that a steady frame allocates nothing.
template <lua_CFunction kWork>
void Collect() {
  const USLuaScope scope;
  static char key = 0;
  lua_pushlightuserdata(scope, &key);
  lua_rawget(scope, LUA_REGISTRYINDEX);
  if (!lua_isfunction(scope, -1)) {
    lua_pushcfunction(scope, kWork);
    lua_pushlightuserdata(scope, &key);
    lua_pushvalue(scope, -2);
    lua_rawset(scope, LUA_REGISTRYINDEX);
  }
  scope.DebugCall(0, 0);
  USLuaRuntime::Get().SweepIfIdle();
}

int CollectEverything(lua_State* L) {
  lua_gc(L, LUA_GCCOLLECT, 0);
  return 0;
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
    Collect<CollectEverything>();
    if (objects.GetCount() == count) break;
  }
  if (MOAILuaRuntime::Get().ReportsCollections()) {
    runtime.GetLog().Write(
        USLogLevel::Status,
        USDescribe<"memory.collection",
                   "full collection: {} objects before, {} after; Lua holds {} KiB">(
            countAtStart, objects.GetCount(), lua_gc(runtime.GetMainThread(), LUA_GCCOUNT, 0)));
  }
}

void Collector::Step() {
  if (!mActive) return;
  lua_State* L = USLuaRuntime::Get().GetMainThread();
  mMultiplier = lua_gc(L, LUA_GCSETSTEPMUL, kFineMultiplier);
  const bool paces = mMultiplier > 0;
  if (paces) Collect<PayForFrame>();
  lua_gc(L, LUA_GCSETSTEPMUL, mMultiplier);
  if (!paces) return Collect<TakeOneStep>();
  mBytesAfterStep = USLuaHeap::CountBytes(L);
  USLuaRuntime::Get().GetHeap().Postpone(L, kFrameAllowance);
}

int Collector::TakeOneStep(lua_State* L) {
  lua_gc(L, LUA_GCSTEP, Get().mStepSize);
  return 0;
}

// Lua treats sweeping as almost free. Here the bytes that a step frees count as work done.
int Collector::PayForFrame(lua_State* L) {
  const Collector& self = Get();
  size_t bytes = USLuaHeap::CountBytes(L);
  const size_t allocated = std::min(Excess(bytes, self.mBytesAfterStep), kFrameAllowance);
  const size_t bytesPerStep = kKiB * kFineMultiplier / static_cast<size_t>(self.mMultiplier) + 1;
  size_t debt = allocated * kPace + static_cast<size_t>(self.mStepSize + 1) * kKiB;
  while (debt > 0 && lua_gc(L, LUA_GCSTEP, 0) == 0) {
    const size_t before = std::exchange(bytes, USLuaHeap::CountBytes(L));
    debt = Excess(debt, std::max(bytesPerStep, Excess(before, bytes)));
  }
  return 0;
}

void Collector::SetStepSize(int kilobytes) { mStepSize = std::clamp(kilobytes, 0, kLargestStep); }

}  // namespace tuff
