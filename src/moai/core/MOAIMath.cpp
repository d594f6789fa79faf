#include "moai/core/MOAIMath.h"

#include <ctime>
#include <ext/random>

struct MOAIMath::Generator : __gnu_cxx::sfmt19937 {};

MOAIMath::MOAIMath() : mGenerator(std::make_unique<Generator>()) {
  RTTI_SINGLE(USLuaObject)
  Seed(static_cast<uint32_t>(std::time(nullptr)));
}

MOAIMath::~MOAIMath() = default;

void MOAIMath::Seed(uint32_t seed) { mGenerator->seed(seed); }

double MOAIMath::Random(double low, double high) {
  return low + (high - low) * (*mGenerator)() / UINT32_MAX;
}

void MOAIMath::RegisterLuaClass(USLuaState& state) {
  state.Function<&MOAIMath::Seed>("seedSFMT", "Restarts the sequence.", Opt("seed", 0), kUSLuaLeaf);
  state.Function(
      "randSFMT", "A real from 0 to 1, from 0 to one argument, or between two.",
      [](double first, std::optional<double> second) {
        return second ? Get().Random(first, *second) : Get().Random(0, first);
      },
      Opt("first", 1), Opt("second"), kUSLuaLeaf);
}
