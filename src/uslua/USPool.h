#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>

#include "platform/Export.h"

// A runtime's small blocks: Lua's values and the bound objects. Each size has its own runs of
// memory, and blocks have no header, as their users name the size when they free one. Like things
// then lie side by side, in huge pages, and a loop over many sprites reads a few plain streams.
// Free blocks are used again in the order of their addresses, so this still holds after much churn.
//
// Memory goes back to the system with the pool, which lasts until its last block is freed.
class TUFF_API USPool {
 public:
  struct TUFF_API Abandon {
    void operator()(USPool* pool) const;
  };
  using Owner = std::unique_ptr<USPool, Abandon>;

  static Owner Create() { return Owner(new USPool); }
  USPool(const USPool&) = delete;
  USPool& operator=(const USPool&) = delete;

  // Null if there is no memory. A block is aligned as far as its size is, up to 64 bytes.
  void* Allocate(size_t size);
  static void Free(void* block, size_t size);

  // From the current runtime's pool. Throws std::bad_alloc.
  static void* New(size_t size);
  // Behaves as a lua_Alloc does.
  void* Reallocate(void* block, size_t oldSize, size_t newSize);

  // Whether a T could be read at this address, which may be any at all, within the pool's memory.
  template <class T>
  bool Spans(const T* address) {
    const auto bits = reinterpret_cast<uintptr_t>(address);
    const uintptr_t arena = bits / kArenaBytes;
    return bits % alignof(T) == 0 && bits % kArenaBytes <= kArenaBytes - sizeof(T) &&
           (mKnownArenas[arena % mKnownArenas.size()] == ~arena || FindArena(arena));
  }

 private:
  static constexpr size_t kArenaBytes = size_t{2} << 20U;  // A huge page.
  static constexpr size_t kGranularity = 8;
#ifdef __SANITIZE_ADDRESS__
  static constexpr size_t kLargestPooled = 0;  // Pooling would hide a use after free.
#else
  static constexpr size_t kLargestPooled = 640;
#endif

  struct Arena;
  struct Run;
  // Allocation goes through the runs in passes, one word of an arena's free bits at a time.
  struct SizeClass {
    uint64_t takenBits = 0;
    char* takenStart = nullptr;  // The address that the word's first bit stands for.
    size_t freeCount = 0;
    size_t blockCount = 0;
    Run* run = nullptr;
    Run* firstRun = nullptr;
  };

  USPool() = default;
  ~USPool();
  static bool IsPooled(size_t size) { return size > 0 && size <= kLargestPooled; }
  static size_t ClassOf(size_t size) { return (size + kGranularity - 1) / kGranularity; }
  bool TakeFreeBits(SizeClass& sizeClass, size_t blockBytes);
  Run* AddRun(SizeClass& sizeClass, size_t blockBytes);
  void Recycle(void* block, size_t size);
  bool FindArena(uintptr_t number);

  std::array<SizeClass, kLargestPooled / kGranularity + 1> mClasses;
  size_t mUsers = 1;  // Counts the owner and each live block.
  Arena* mArena = nullptr;
  size_t mArenaUsed = 0;
  // A cache of arenas' numbers. They are inverted, so that an empty entry matches no address.
  std::array<uintptr_t, 512> mKnownArenas{};
};

// Puts a class's instances in the current runtime's pool.
class USPooled {
 public:
  // NOLINTNEXTLINE(misc-new-delete-overloads)
  static void* operator new(size_t size) { return USPool::New(size); }
  static void operator delete(void* block, size_t size) { USPool::Free(block, size); }
  static void* operator new(size_t size, std::align_val_t alignment) {
    return ::operator new(size, alignment);
  }
  static void operator delete(void* block, std::align_val_t alignment) {
    ::operator delete(block, alignment);
  }
};

// Puts a container's storage in the current runtime's pool.
template <class T>
struct USPoolAllocator {
  using value_type = T;

  USPoolAllocator() = default;
  template <class U>
  explicit USPoolAllocator(const USPoolAllocator<U>& /*other*/) {}

  T* allocate(size_t count) { return static_cast<T*>(USPool::New(count * sizeof(T))); }
  void deallocate(T* items, size_t count) { USPool::Free(items, count * sizeof(T)); }
  bool operator==(const USPoolAllocator&) const = default;
};
