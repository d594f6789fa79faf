#include "uslua/USPool.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "uslua/USLuaRuntime.h"

namespace {

constexpr size_t kArenaBytes = size_t{2} << 20U;  // A huge page.
constexpr size_t kShortestRun = size_t{2} << 10U;
constexpr size_t kLongestRun = size_t{256} << 10U;

// Aligned to its size, so that a block's address leads to the start.
void* MapArena() {
  void* mapped =
      mmap(nullptr, 2 * kArenaBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const size_t before =
      (kArenaBytes - reinterpret_cast<uintptr_t>(mapped) % kArenaBytes) % kArenaBytes;
  char* arena = static_cast<char*>(mapped) + before;
  if (before > 0) munmap(mapped, before);
  munmap(arena + kArenaBytes, kArenaBytes - before);
  return arena;
}

}  // namespace

struct alignas(64) USPool::Arena {
  USPool* pool;
  Arena* previous;
};

void USPool::Abandon::operator()(USPool* pool) const {
  if (--pool->mUsers == 0) delete pool;
}

USPool::~USPool() {
  while (mArena) munmap(std::exchange(mArena, mArena->previous), kArenaBytes);
}

void* USPool::Allocate(size_t size) {
  if (size > kLargestPooled) return std::malloc(size);
  SizeClass& sizeClass = mClasses[ClassOf(size)];
  void* block = sizeClass.freed;
  if (block) {
    sizeClass.freed = sizeClass.freed->next;
    __builtin_prefetch(sizeClass.freed, 1);  // In a large heap it was freed long ago.
  } else {
    const size_t bytes = ClassOf(size) * kGranularity;
    if (sizeClass.freshBytes < bytes && !StartRun(sizeClass)) return nullptr;
    block = std::exchange(sizeClass.fresh, sizeClass.fresh + bytes);
    sizeClass.freshBytes -= bytes;
  }
  ++mUsers;
  return block;
}

// Runs double, so a size that is seldom used takes little.
bool USPool::StartRun(SizeClass& sizeClass) {
  if (!mArena || kArenaBytes - mArenaUsed < kShortestRun) {
    void* memory = MapArena();
    if (!memory) return false;
#ifdef MADV_HUGEPAGE
    if (mArena) madvise(memory, kArenaBytes, MADV_HUGEPAGE);  // A small game keeps small pages.
#endif
    mArena = new (memory) Arena{this, mArena};
    mArenaUsed = sizeof(Arena);
  }
  sizeClass.lastRunBytes = std::clamp(2 * sizeClass.lastRunBytes, kShortestRun, kLongestRun);
  sizeClass.fresh = reinterpret_cast<char*>(mArena) + mArenaUsed;
  sizeClass.freshBytes = std::min(sizeClass.lastRunBytes, kArenaBytes - mArenaUsed);
  mArenaUsed += sizeClass.freshBytes;
  return true;
}

void USPool::Recycle(void* block, size_t size) {
  FreeBlock*& freed = mClasses[ClassOf(size)].freed;
  freed = new (block) FreeBlock{freed};
  Abandon()(this);
}

void USPool::Free(void* block, size_t size) {
  if (size > kLargestPooled) return std::free(block);
  const char* start = static_cast<char*>(block) - reinterpret_cast<uintptr_t>(block) % kArenaBytes;
  reinterpret_cast<const Arena*>(start)->pool->Recycle(block, size);
}

void* USPool::New(size_t size) {
  USLuaRuntime* runtime = USLuaRuntime::GetCurrent();
  void* block = runtime ? runtime->GetPool().Allocate(size) : Create()->Allocate(size);
  if (!block) throw std::bad_alloc();
  return block;
}

void* USPool::Reallocate(void* pool, void* block, size_t oldSize, size_t newSize) {
  auto& self = *static_cast<USPool*>(pool);
  if (!block) return newSize > 0 ? self.Allocate(newSize) : nullptr;
  if (std::min(oldSize, newSize) > kLargestPooled) return std::realloc(block, newSize);
  if (ClassOf(oldSize) == ClassOf(newSize)) return block;
  void* moved = nullptr;
  if (newSize > 0) {
    moved = self.Allocate(newSize);
    if (!moved) return nullptr;
    std::memcpy(moved, block, std::min(oldSize, newSize));
  }
  if (oldSize > kLargestPooled) {
    std::free(block);
  } else {
    self.Recycle(block, oldSize);
  }
  return moved;
}
