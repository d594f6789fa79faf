#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "uslua/uslua.h"

// An independent generator, xoshiro256**, and a field of noise from the same seed. Saves and games
// depend on its sequences, so they never change, and use no function of the C library that rounds.
class MOAIRandom : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIRandom)

 public:
  MOAIRandom();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void Seed(uint64_t seed);
  // As hexadecimal digits. SetState refuses other text.
  std::string GetState() const;
  void SetState(std::string_view text);

  // From 0 up to, but not including, 1 or `count`.
  double DrawFraction();
  uint64_t DrawBelow(uint64_t count);
  double DrawNormal(double mean, double deviation);

  // Each octave has features half as large and half as strong as the one before.
  double GetNoise(int octaves, double x, std::optional<double> y, std::optional<double> z) const;

 private:
  uint64_t Next();
  // Returns a point in the unit circle, other than its centre.
  std::array<double, 2> DrawInCircle();

  std::array<uint64_t, 4> mWords{};
  uint64_t mNoiseSeed = 0;
};
