#pragma once

#include <array>
#include <cstdint>

#include "moai/core/MOAIContext.h"

namespace tuff {

// The context's own math.random. Stock Lua calls C's rand, which differs between systems and is
// shared by the whole process. This gives the numbers of stock Lua on Linux, everywhere.
class LuaRandom : public Service<LuaRandom> {
 public:
  LuaRandom() { Restart(1); }

  // Does nothing on LuaJIT, whose generator is already portable and belongs to one Lua state.
  static void Install();
  // The value differs once two runs have drawn different amounts, or from different seeds.
  uint32_t GetFingerprint() const { return mLast; }

 private:
  static int Draw(lua_State* L);
  static int Seed(lua_State* L);

  void Restart(int32_t seed);
  uint32_t Next();

  // An additive lagged Fibonacci generator: x[n] = x[n - 31] + x[n - 3], modulo 2^32.
  static constexpr size_t kLongLag = 31;
  static constexpr size_t kShortLag = 3;

  std::array<uint32_t, kLongLag> mRing{};
  size_t mOldest = 0;  // The index of x[n - 31].
  uint32_t mLast = 0;
};

}  // namespace tuff
