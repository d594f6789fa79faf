#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

// Times and attributes are floats, and a long sum of small steps would drift. These keep such sums
// true, while short ones round exactly as Moai's do.
namespace tuff {

// A compensated sum of steps. The rounding error is set aside, and put back only once it is a
// noticeable part of a step.
struct TimeSum {
  [[nodiscard]] TimeSum Plus(float change) const {
    constexpr float kLargestCarryInSteps = 1.f / 128;
    const float sum = value + change;
    const float error = carry + (change - (sum - value));
    if (!(std::abs(error) > std::abs(change) * kLargestCarryInSteps) || change == 0) [[likely]]
      return {sum, error};
    const float corrected = sum + error;
    return {corrected, error - (corrected - sum)};
  }

  float value = 0;
  float carry = 0;
};

// Whether a span takes so many steps that the rounding of its increments would add up.
inline bool IsLongSpan(float length, float change) {
  constexpr float kMostShortSteps = 1024;
  return length > std::abs(change) * kMostShortSteps;
}

// `to - from`, with both rounded so that adding the result to `field` is exact. Over many steps the
// roundings cancel. `reach` is the size of the whole move, which keeps the rounding the same.
inline float ExactIncrement(float field, float reach, double from, double to) {
  constexpr uint32_t kExponentBits = 0x7f800000;
  const float size = std::abs(field) + std::abs(reach);
  const auto power = std::bit_cast<float>(std::bit_cast<uint32_t>(size) & kExponentBits);
  // A double of this size has the resolution of a float of that one.
  const double shift = 0x1.8p29 * power;
  return static_cast<float>((to + shift) - (from + shift));
}

// One step along an ease's curve, between two eased fractions.
struct EaseStep {
  // What a field gains whose whole move is `amount`. `readField` is called only in a long span.
  float GetIncrement(float amount, auto readField) const {
    if (isLong) [[unlikely]]
      return ExactIncrement(readField(), amount, amount * from, amount * to);
    return amount * (static_cast<float>(to) - static_cast<float>(from));
  }

  double from;
  double to;
  bool isLong;
};

}  // namespace tuff
