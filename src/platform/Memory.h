#pragma once

#include <cstddef>

namespace tuff::platform {

// Memory straight from the system, aligned to its size, which is a power of two and a multiple of
// the page size. Null if there is none. Huge pages are a hint, which a system may ignore.
void* AllocatePages(size_t bytes, bool prefersHugePages);
void FreePages(void* pages, size_t bytes);

// How many bytes of the C stack may be in use before a script's recursion must be stopped.
size_t GetStackBudget();

}  // namespace tuff::platform
