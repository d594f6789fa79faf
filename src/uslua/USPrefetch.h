#pragma once

#include <cstddef>
#include <cstdint>

// Prefetches a range of memory. The address need not be valid, as nothing is read.
[[gnu::always_inline]] inline void USPrefetch(uintptr_t address, size_t bytes) {
  constexpr size_t kLine = 64;
#pragma GCC unroll 8
  for (size_t offset = 0; offset < bytes; offset += kLine) {
    __builtin_prefetch(reinterpret_cast<const void*>(address + offset));  // NOLINT(*-int-to-ptr)
  }
}
