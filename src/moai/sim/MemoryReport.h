#pragma once

#include <map>
#include <string>

#include "moai/core/MOAIContext.h"

namespace tuff {

// What scripts can learn about memory and live objects.
class MemoryReport : public Service<MemoryReport> {
 public:
  // Adds its functions to MOAISim's class table.
  static void Bind(USLuaState& state);

 private:
  // Counts by class the live objects that were made since counting was last switched on.
  static std::map<std::string, size_t> CountRecentObjects();
  static void LogRecentObjects(std::string_view heading);

  static void* LogAllocation(void* self, void* block, size_t oldSize, size_t newSize);

  void SetAllocationLogEnabled(bool enabled);
  void SetHistogramEnabled(bool enabled);
  void SetLeakTrackingEnabled(bool enabled);
  USLuaRef GetHistogram() const;
  void ReportHistogram() const;
  void ReportLeaks(bool clearAfter) const;

  // Lua's own allocator, while LogAllocation wraps it.
  lua_Alloc mAllocator = nullptr;
  void* mAllocatorState = nullptr;
  USLuaLog* mLog = nullptr;
  bool mHistogramEnabled = false;
  bool mTracksLeaks = false;
};

}  // namespace tuff
