#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tuff {

// SplitMix64's finalizer: every bit of the result depends on every bit of the word.
constexpr uint64_t MixBits(uint64_t word) {
  word = (word ^ word >> 30U) * 0xbf58476d1ce4e5b9U;
  word = (word ^ word >> 27U) * 0x94d049bb133111ebU;
  return word ^ word >> 31U;
}
constexpr uint64_t kGoldenGamma = 0x9e3779b97f4a7c15U;

// Smooth gradient noise from -1 to 1, with features about a unit apart, in 1 to 3 dimensions. It
// uses only arithmetic that IEEE 754 rounds exactly. A point that is not finite gives 0.
template <size_t kDimensions>
double GradientNoise(uint64_t seed, const std::array<double, kDimensions>& point);

}  // namespace tuff
