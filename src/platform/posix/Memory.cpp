#include "platform/Memory.h"

#include <sys/mman.h>

#include <cstdint>

namespace tuff::platform {

void* AllocatePages(size_t bytes, [[maybe_unused]] bool prefersHugePages) {
  // mmap aligns only to a page, so this maps twice the size and trims both ends.
  void* mapped =
      mmap(nullptr, 2 * bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const size_t before = (bytes - reinterpret_cast<uintptr_t>(mapped) % bytes) % bytes;
  char* start = static_cast<char*>(mapped) + before;
  if (before > 0) munmap(mapped, before);
  munmap(start + bytes, bytes - before);
#ifdef MADV_HUGEPAGE
  if (prefersHugePages) madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return start;
}

void FreePages(void* pages, size_t bytes) { munmap(pages, bytes); }

size_t GetStackBudget() { return size_t{2} << 20U; }  // A thread usually has 8 MiB.

}  // namespace tuff::platform
