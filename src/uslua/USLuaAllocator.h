#pragma once

#include <array>
#include <cstddef>

// Lua's memory. Small blocks come from one pool for each size, with no header, as Lua names the
// size when it frees one. Like objects then lie side by side, which is what a loop over sprites
// reads.
class USLuaAllocator {
 public:
  USLuaAllocator() = default;
  USLuaAllocator(const USLuaAllocator&) = delete;
  USLuaAllocator& operator=(const USLuaAllocator&) = delete;
  ~USLuaAllocator();

  // A lua_Alloc.
  static void* Reallocate(void* allocator, void* block, size_t oldSize, size_t newSize);

 private:
  static constexpr size_t kGranularity = 8;
  static constexpr size_t kChunkSize = size_t{32} * 1024;
#ifdef __SANITIZE_ADDRESS__
  static constexpr size_t kLargestPooled = 0;  // Pools would hide a use after free.
#else
  static constexpr size_t kLargestPooled = 384;
#endif

  struct FreeBlock {
    FreeBlock* next;
  };

  static size_t PoolFor(size_t size) { return (size + kGranularity - 1) / kGranularity; }
  void* Allocate(size_t size);
  void Free(void* block, size_t size);
  void Refill(size_t pool);

  std::array<FreeBlock*, kLargestPooled / kGranularity + 1> mPools{};
  FreeBlock* mChunks = nullptr;
};
