#include "platform/Memory.h"

#include <cstdlib>

namespace tuff::platform {

void* AllocatePages(size_t bytes, bool /*prefersHugePages*/) {
  return std::aligned_alloc(bytes, bytes);
}

void FreePages(void* pages, size_t /*bytes*/) { std::free(pages); }

// Each call also takes room on the browser's own stack, which has under 1 MiB and cannot be
// measured.
size_t GetStackBudget() { return size_t{256} << 10U; }

}  // namespace tuff::platform
