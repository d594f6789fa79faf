#include "uslua/USLuaAllocator.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

USLuaAllocator::~USLuaAllocator() {
  while (mChunks) std::free(std::exchange(mChunks, mChunks->next));
}

void* USLuaAllocator::Reallocate(void* allocator, void* block, size_t oldSize, size_t newSize) {
  auto& self = *static_cast<USLuaAllocator*>(allocator);
  if (!block) return newSize > 0 ? self.Allocate(newSize) : nullptr;
  if (newSize == 0) {
    self.Free(block, oldSize);
    return nullptr;
  }
  if (std::min(oldSize, newSize) > kLargestPooled) return std::realloc(block, newSize);
  if (PoolFor(oldSize) == PoolFor(newSize)) return block;
  void* moved = self.Allocate(newSize);
  if (moved) {
    std::memcpy(moved, block, std::min(oldSize, newSize));
    self.Free(block, oldSize);
  }
  return moved;
}

void* USLuaAllocator::Allocate(size_t size) {
  if (size > kLargestPooled) return std::malloc(size);
  FreeBlock*& pool = mPools[PoolFor(size)];
  if (!pool) Refill(PoolFor(size));
  return pool ? std::exchange(pool, pool->next) : nullptr;
}

void USLuaAllocator::Free(void* block, size_t size) {
  if (size > kLargestPooled) {
    std::free(block);
    return;
  }
  FreeBlock*& pool = mPools[PoolFor(size)];
  pool = new (block) FreeBlock{pool};
}

void USLuaAllocator::Refill(size_t pool) {
  auto* chunk = static_cast<char*>(std::malloc(kChunkSize));
  if (!chunk) return;
  mChunks = new (chunk) FreeBlock{mChunks};
  // Linked from the end, so that blocks are handed out in rising order.
  const size_t size = pool * kGranularity;
  for (size_t end = kChunkSize; end >= sizeof(FreeBlock) + size; end -= size) {
    mPools[pool] = new (chunk + end - size) FreeBlock{mPools[pool]};
  }
}
