#include "uslua/USPool.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "platform/Memory.h"
#include "uslua/USLuaRuntime.h"

namespace {

constexpr size_t kShortestRun = size_t{2} << 10U;
constexpr size_t kLongestRun = size_t{256} << 10U;
constexpr size_t kWordBits = 64;

}  // namespace

// An arena is aligned to its size, so the address of any block leads to this header.
struct USPool::Arena {
  // The memory that one word of bits stands for. Runs are multiples of it.
  static constexpr size_t kWordSpan = kWordBits * kGranularity;

  static size_t OffsetOf(const void* place) {
    return reinterpret_cast<uintptr_t>(place) % kArenaBytes;
  }
  static Arena& Of(void* place) {
    return *reinterpret_cast<Arena*>(static_cast<char*>(place) - OffsetOf(place));
  }
  static uint64_t& WordOf(void* place) { return Of(place).freeBits[OffsetOf(place) / kWordSpan]; }
  static void MarkFree(void* block) {
    WordOf(block) |= uint64_t{1} << (OffsetOf(block) / kGranularity % kWordBits);
  }

  USPool* pool;
  Arena* previous;
  // A bit is set where a free block starts.
  alignas(kWordSpan) std::array<uint64_t, kArenaBytes / kWordSpan> freeBits;
};

// The header of a run of blocks of one size, which come after it in memory.
struct alignas(64) USPool::Run {
  char* GetStart() { return reinterpret_cast<char*>(this); }
  char* GetEnd() { return GetStart() + bytes; }

  Run* next;
  size_t bytes;
};

void USPool::Abandon::operator()(USPool* pool) const {
  if (--pool->mUsers == 0) delete pool;
}

USPool::~USPool() {
  while (mArena) tuff::platform::FreePages(std::exchange(mArena, mArena->previous), kArenaBytes);
}

void* USPool::Allocate(size_t size) {
  if (!IsPooled(size)) return std::malloc(size);
  SizeClass& sizeClass = mClasses[ClassOf(size)];
  if (sizeClass.takenBits == 0 && !TakeFreeBits(sizeClass, ClassOf(size) * kGranularity)) {
    return nullptr;
  }
  char* block = sizeClass.takenStart + std::countr_zero(sizeClass.takenBits) * kGranularity;
  sizeClass.takenBits &= sizeClass.takenBits - 1;
  --sizeClass.freeCount;
  ++mUsers;
  return block;
}

[[gnu::noinline]] bool USPool::TakeFreeBits(SizeClass& sizeClass, size_t blockBytes) {
  // Starting again at the first run scans every bit, so it waits until enough blocks are free.
  constexpr size_t kBlocksPerFreeOne = 8;
  Run*& run = sizeClass.run;
  while (sizeClass.takenBits == 0) {
    if (run && sizeClass.takenStart + Arena::kWordSpan != run->GetEnd()) {
      sizeClass.takenStart += Arena::kWordSpan;
    } else {
      Run* next = run ? run->next : nullptr;
      if (!next && sizeClass.freeCount * kBlocksPerFreeOne > sizeClass.blockCount) {
        next = sizeClass.firstRun;
      }
      if (!next) next = AddRun(sizeClass, blockBytes);
      if (!next) return false;
      run = next;
      sizeClass.takenStart = run->GetStart();
    }
    sizeClass.takenBits = std::exchange(Arena::WordOf(sizeClass.takenStart), 0);
  }
  return true;
}

// Appends a run to a size class. Runs double in length, so a rare size wastes little memory.
USPool::Run* USPool::AddRun(SizeClass& sizeClass, size_t blockBytes) {
  if (!mArena || kArenaBytes - mArenaUsed < kShortestRun) {
    // The first arena has small pages, so that a small game stays small.
    void* memory = tuff::platform::AllocatePages(kArenaBytes, mArena != nullptr);
    if (!memory) return nullptr;
    mArena = new (memory) Arena{this, mArena, {}};
    mArenaUsed = sizeof(Arena);
  }
  Run* last = sizeClass.run;
  const size_t wanted = last ? std::min(2 * last->bytes, kLongestRun) : kShortestRun;
  Run* run = new (reinterpret_cast<char*>(mArena) + mArenaUsed)
      Run{nullptr, std::min(wanted, kArenaBytes - mArenaUsed)};
  mArenaUsed += run->bytes;
  (last ? last->next : sizeClass.firstRun) = run;

  const size_t count = (run->bytes - sizeof(Run)) / blockBytes;
  for (size_t index = 0; index < count; ++index) {
    Arena::MarkFree(run->GetStart() + sizeof(Run) + index * blockBytes);
  }
  sizeClass.blockCount += count;
  sizeClass.freeCount += count;
  return run;
}

void USPool::Recycle(void* block, size_t size) {
  Arena::MarkFree(block);
  ++mClasses[ClassOf(size)].freeCount;
  Abandon()(this);
}

bool USPool::FindArena(uintptr_t number) {
  for (const Arena* arena = mArena; arena; arena = arena->previous) {
    if (reinterpret_cast<uintptr_t>(arena) / kArenaBytes != number) continue;
    mKnownArenas[number % mKnownArenas.size()] = ~number;
    return true;
  }
  return false;
}

void USPool::Free(void* block, size_t size) {
  if (!IsPooled(size)) return std::free(block);
  Arena::Of(block).pool->Recycle(block, size);
}

[[gnu::flatten]] void* USPool::New(size_t size) {
  USLuaRuntime* runtime = USLuaRuntime::GetCurrent();
  void* block = runtime ? runtime->GetPool().Allocate(size) : Create()->Allocate(size);
  if (!block) throw std::bad_alloc();
  return block;
}

void* USPool::Reallocate(void* block, size_t oldSize, size_t newSize) {
  if (!block) return newSize > 0 ? Allocate(newSize) : nullptr;
  if (std::min(oldSize, newSize) > kLargestPooled) return std::realloc(block, newSize);
  if (ClassOf(oldSize) == ClassOf(newSize)) return block;
  void* moved = nullptr;
  if (newSize > 0) {
    moved = Allocate(newSize);
    if (!moved) return nullptr;
    std::memcpy(moved, block, std::min(oldSize, newSize));
  }
  Free(block, oldSize);
  return moved;
}
