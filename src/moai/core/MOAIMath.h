#pragma once

#include <array>

#include "uslua/uslua.h"

// The context's SFMT19937 generator, as Saito and Matsumoto describe it in "SIMD-oriented Fast
// Mersenne Twister" (2008). It is seeded from the clock until a script seeds it.
class MOAIMath : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIMath)

  MOAIMath();
  void RegisterLuaClass(USLuaState& state) override;

  void Seed(uint32_t seed);
  // Returns a number from `low` to `high`, both included.
  double Random(double low, double high);

 private:
  using Word = std::array<uint32_t, 4>;  // 128 bits, with the lowest lane first.

  static constexpr size_t kWords = 156;
  static constexpr size_t kLanes = 4 * kWords;

  void Refill();

  std::array<Word, kWords> mWords{};
  size_t mNext = kLanes;
};
