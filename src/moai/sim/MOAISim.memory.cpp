// What scripts can learn from MOAISim about memory and live objects.
#include "moai/sim/MOAISim.h"

#include <map>

#include "moai/gfx/MOAIGfxDevice.h"

namespace {

struct MemoryTracking : tuff::Service<MemoryTracking> {
  // Lua's own allocator, while LogAllocation wraps it.
  lua_Alloc allocator = nullptr;
  void* allocatorState = nullptr;
  USLuaLog* log = &USLuaRuntime::Get().GetLog();
  bool keepsHistogram = false;
  bool tracksLeaks = false;
};

double BytesPerUnit(std::string_view unit) {
  constexpr double kKibi = 1024;
  if (unit.starts_with('k') || unit.starts_with('K')) return kKibi;
  if (unit.starts_with('m') || unit.starts_with('M')) return kKibi * kKibi;
  return 1;
}

USLuaRef GetMemoryUsage(std::string_view unit) {
  const auto lua = static_cast<double>(USLuaHeap::CountBytes(USLuaRuntime::Get().GetMainThread()));
  const auto texture = static_cast<double>(MOAIGfxDevice::Get().GetTextureMemoryUsage());
  const double divisor = BytesPerUnit(unit);
  USLuaRef usage = USLuaRef::NewTable();
  usage.Set("lua", lua / divisor);
  usage.Set("texture", texture / divisor);
  usage.Set("total", (lua + texture) / divisor);
  return usage;
}

// Counts by class the live objects that were made since counting was last switched on.
std::map<std::string, size_t> CountRecentObjects() {
  USLuaRuntime& runtime = USLuaRuntime::Get();
  runtime.SweepIfIdle();
  std::map<std::string, size_t> counts;
  runtime.GetObjects().ForEach([&](USLuaObject& object, bool recent) {
    if (recent) ++counts[object.TypeName()];
  });
  return counts;
}

void LogRecentObjects(std::string text) {
  for (const auto& [name, count] : CountRecentObjects()) {
    text += fmt::format("\n{:>8} {}", count, name);
  }
  USLuaRuntime::Get().GetLog().Write(USLogLevel::Status, USDescribe<"memory.report", "{}">(text));
}

void* LogAllocation(void* owner, void* block, size_t oldSize, size_t newSize) {
  const auto& tracking = *static_cast<MemoryTracking*>(owner);
  try {
    if (newSize > 0) {
      tracking.log->Write(USLogLevel::Status,
                          USDescribe<"memory.allocation", "Lua allocates {} bytes in place of {}">(
                              newSize, block ? oldSize : 0));
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): Lua's frames are above
  }
  return tracking.allocator(tracking.allocatorState, block, oldSize, newSize);
}

void SetAllocationLogEnabled(bool enabled) {
  MemoryTracking& tracking = MemoryTracking::Get();
  lua_State* L = USLuaRuntime::Get().GetMainThread();
  if (enabled && !tracking.allocator) {
    tracking.allocator = lua_getallocf(L, &tracking.allocatorState);
    lua_setallocf(L, LogAllocation, &tracking);
  } else if (!enabled && tracking.allocator) {
    lua_setallocf(L, std::exchange(tracking.allocator, nullptr), tracking.allocatorState);
  }
}

void SetHistogramEnabled(bool enabled) {
  const bool wasEnabled = std::exchange(MemoryTracking::Get().keepsHistogram, enabled);
  if (enabled && !wasEnabled) USLuaRuntime::Get().GetObjects().Mark();
}

// The histogram and leak tracking count from the same mark, and the histogram's comes first.
void RestartLeakCount() {
  if (!MemoryTracking::Get().keepsHistogram) USLuaRuntime::Get().GetObjects().Mark();
}

void SetLeakTrackingEnabled(bool enabled) {
  if (!std::exchange(MemoryTracking::Get().tracksLeaks, enabled) && enabled) RestartLeakCount();
}

USLuaRef GetHistogram() {
  if (!MemoryTracking::Get().keepsHistogram) return {};
  USLuaRef histogram = USLuaRef::NewTable();
  for (const auto& [name, count] : CountRecentObjects()) histogram.Set(name, count);
  return histogram;
}

void ReportLeaks(bool clearAfter) {
  if (!MemoryTracking::Get().tracksLeaks) return;
  LogRecentObjects("objects made since leak tracking began, and still alive:");
  if (clearAfter) RestartLeakCount();
}

}  // namespace

void MOAISim::BindMemory(USLuaState& state) {
  state
      .Function<&GetHistogram>("getHistogram",
                               "Returns the live objects counted by class, or nil if disabled.")
      .Returns("table?");
  state.Function(
      "getLuaObjectCount", "Returns the number of live engine objects.",
      [] { return USLuaRuntime::Get().GetObjects().GetCount(); }, kUSLuaLeaf);
  state
      .Function<&GetMemoryUsage>(
          "getMemoryUsage",
          "Returns {lua, texture, total} in bytes, or in the unit \"k\" or \"m\".",
          Opt("unit", "b"))
      .Returns("table");
  state.Function("reportHistogram", "Logs the histogram, if it is enabled.", [] {
    if (MemoryTracking::Get().keepsHistogram) LogRecentObjects("live objects:");
  });
  state.Function<&ReportLeaks>(
      "reportLeaks", "Logs the objects made since leak tracking began that are still alive.",
      Opt("clearAfter", false));
  state.Function<&SetHistogramEnabled>("setHistogramEnabled",
                                       "Counts, by class, the objects made from now on.",
                                       Opt("enable", false), kUSLuaLeaf);
  state.Function<&SetLeakTrackingEnabled>("setLeakTrackingEnabled",
                                          "Tracks the objects made from now on, for reportLeaks.",
                                          Opt("enable", false), kUSLuaLeaf);
  state.Function<&SetAllocationLogEnabled>("setLuaAllocLogEnabled",
                                           "Logs the size of each block that Lua allocates.",
                                           Opt("enable", false));
}
