#pragma once

#include <cstdint>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace tuff::box2d {

// Switches the processor's flush-to-zero mode for a scope, where it has one. It keeps denormal
// numbers that arise in the middle of a step from Box2D; TinyValues.h is the portable guard.
class FlushToZero {
 public:
  explicit FlushToZero(bool flushes) : mFormerMode(GetMode()) {
    SetMode(flushes ? mFormerMode | kFlag : mFormerMode & ~kFlag);
  }
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { SetMode(mFormerMode); }

 private:
#if defined(__SSE2__)
  static constexpr uint64_t kFlag = _MM_FLUSH_ZERO_ON;
  static uint64_t GetMode() { return _mm_getcsr(); }
  static void SetMode(uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
  static constexpr uint64_t kFlag = uint64_t{1} << 24U;
  static uint64_t GetMode() {
    uint64_t mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
  }
  static void SetMode(uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }
#else
  static constexpr uint64_t kFlag = 0;
  static uint64_t GetMode() { return 0; }
  static void SetMode(uint64_t /*mode*/) {}
#endif

  uint64_t mFormerMode;
};

}  // namespace tuff::box2d
