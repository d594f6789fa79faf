#include "moai/core/MOAIMath.h"

#include <bit>
#include <ctime>

MOAIMath::MOAIMath() {
  RTTI_SINGLE(USLuaObject)
  Seed(static_cast<uint32_t>(std::time(nullptr)));
}

void MOAIMath::Seed(uint32_t seed) {
  for (uint32_t i = 0; i < kLanes; ++i) {
    mWords[i / 4][i % 4] = seed;
    seed = 1812433253U * (seed ^ seed >> 30U) + i + 1;
  }
  // The period is full only if these bits of the first word have odd parity.
  Word& first = mWords[0];
  if (std::popcount((first[0] & 1U) ^ (first[3] & 0x13c9e684U)) % 2 == 0) first[0] ^= 1U;
  mNext = kLanes;
}

// Each word becomes a ^ (a << 8) ^ (b >> 11 & mask) ^ (c >> 8) ^ (d << 18). The shifts by 8 are
// of a whole word, and the others are of each lane.
void MOAIMath::Refill() {
  constexpr Word kMask{0xdfffffef, 0xddfecb7f, 0xbffaffff, 0xbffffff6};
  for (size_t i = 0; i < kWords; ++i) {
    const Word a = mWords[i];
    const Word b = mWords[(i + 122) % kWords];
    const Word c = mWords[(i + kWords - 2) % kWords];
    const Word d = mWords[(i + kWords - 1) % kWords];
    for (size_t lane = 0; lane < 4; ++lane) {
      const uint32_t aShifted = a[lane] << 8U | (lane > 0 ? a[lane - 1] >> 24U : 0);
      const uint32_t cShifted = c[lane] >> 8U | (lane < 3 ? c[lane + 1] << 24U : 0);
      mWords[i][lane] ^= aShifted ^ (b[lane] >> 11U & kMask[lane]) ^ cShifted ^ d[lane] << 18U;
    }
  }
  mNext = 0;
}

double MOAIMath::Random(double low, double high) {
  if (mNext == kLanes) Refill();
  const size_t lane = mNext++;
  return low + (high - low) * mWords[lane / 4][lane % 4] / UINT32_MAX;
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
