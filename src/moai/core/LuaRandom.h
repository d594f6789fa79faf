#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "moai/core/MOAIContext.h"

namespace tuff {

// The context's own math.random. Plain Lua's is C's rand, which other contexts and any library of
// the process also draw from. The numbers are the same.
class LuaRandom : public Service<LuaRandom> {
 public:
  LuaRandom();

  // Leaves LuaJIT's alone, which is its own already.
  static void Install();
  // Differs once two runs have drawn different amounts, or from different seeds.
  uint32_t GetFingerprint() const { return mLast; }

 private:
  static int Draw(lua_State* L);
  static int Seed(lua_State* L);

  random_data mGenerator{};
  std::array<int32_t, 32> mState{};  // The size that rand has.
  uint32_t mLast = 0;
};

}  // namespace tuff
