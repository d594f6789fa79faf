#pragma once

// Compiles a function, and all that it calls, a second time for AVX2; the loader picks the one that
// the processor can run. Both give the same results. It cannot be used on a virtual function.
#if defined(TUFF_HAS_AVX2_CLONES) && !defined(__clang__)  // The linter reads GCC's flags.
#define TUFF_WIDEST_VECTORS [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define TUFF_WIDEST_VECTORS [[gnu::flatten]]
#endif
