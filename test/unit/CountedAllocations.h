#pragma once

#include <cstdlib>
#include <new>

// Replaces the global allocator, so only one file of an executable may include it.
// NOLINTBEGIN(misc-definitions-in-headers)
inline thread_local size_t tAllocations = 0;

void* operator new(size_t size) {
  ++tAllocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
// Replaced too, so that a sanitizer sees each block freed as it was allocated.
void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
// NOLINTEND(misc-definitions-in-headers)
