include(CheckCXXSourceCompiles)

# Sets TUFF_HAS_AVX2_CLONES if core/WidestVectors.h can use function multiversioning, which needs x86 and a loader
# with indirect functions. Clang cannot clone templates, and ThreadSanitizer starts after the loader has chosen.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}" MATCHES sanitize=thread)
  check_cxx_source_compiles([=[
    [[gnu::target_clones("avx2", "default")]] int Zero() { return 0; }
    int main() { return Zero(); }]=] TUFF_HAS_AVX2_CLONES)
endif()
