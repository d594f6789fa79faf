#include <malloc.h>

#include <fstream>

#include "BusyGame.h"

namespace {

size_t CountHeapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Pools map their own memory, which the heap's count leaves out.
size_t CountMappedPages() {
  size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages;
}

}  // namespace

TEST_CASE("a thousand contexts leave no memory behind") {
  constexpr size_t kCycles = 1000;
  // Libraries and the allocator fill their caches first.
  for (int cycle = 0; cycle < 50; ++cycle) REQUIRE(PlayBusyGame(2) == "12.5");
  const size_t heapBefore = CountHeapBytes();
  [[maybe_unused]] const size_t pagesBefore = CountMappedPages();
  for (size_t cycle = 0; cycle < kCycles; ++cycle) PlayBusyGame(2);
  // The least that a cycle could leak is a block of 32 bytes, or a page.
  CHECK(CountHeapBytes() < heapBefore + kCycles * 32);
#ifndef __SANITIZE_ADDRESS__  // It maps ever more to keep freed blocks in quarantine.
  CHECK(CountMappedPages() < pagesBefore + kCycles);
#endif
}
