#include "platform/Memory.h"

#include <algorithm>

#include "platform/windows/Win32.h"

namespace tuff::platform {

// Part of a reservation cannot be released, so a larger one only finds the place. Another thread
// may take that place first. Huge pages need a privilege that players lack.
void* AllocatePages(size_t bytes, bool /*prefersHugePages*/) {
  for (;;) {
    char* room = static_cast<char*>(VirtualAlloc(nullptr, 2 * bytes, MEM_RESERVE, PAGE_NOACCESS));
    if (!room) return nullptr;
    VirtualFree(room, 0, MEM_RELEASE);
    char* start = room + (bytes - reinterpret_cast<uintptr_t>(room) % bytes) % bytes;
    void* pages = VirtualAlloc(start, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages || GetLastError() != ERROR_INVALID_ADDRESS) return pages;
  }
}

void FreePages(void* pages, size_t /*bytes*/) { VirtualFree(pages, 0, MEM_RELEASE); }

// Tuff's own executables ask for 8 MiB, but a host's thread may have only 1 MiB.
size_t GetStackBudget() {
  ULONG_PTR low = 0;
  ULONG_PTR high = 0;
  GetCurrentThreadStackLimits(&low, &high);
  return std::min<size_t>(size_t{2} << 20U, (high - low) / 2);
}

}  // namespace tuff::platform
