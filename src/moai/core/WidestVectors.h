#pragma once

#include <cstddef>  // Defines __GLIBC__, where that is the C library.

// Compiles a function, and all that it calls, a second time for AVX2; the loader picks the one that
// the processor can run. Both give the same results. Not for virtual functions.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define TUFF_WIDEST_VECTORS [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define TUFF_WIDEST_VECTORS [[gnu::flatten]]
#endif
