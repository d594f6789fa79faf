#pragma once

#include <optional>
#include <random>

#include "moai/core/MOAIContext.h"

namespace tuff {

// A range to draw random values from. The ends may be in either order.
struct RandomRange {
  // For setters whose second argument defaults to the first.
  static RandomRange Of(float min, std::optional<float> max) { return {min, max.value_or(min)}; }

  float min = 0;
  float max = 0;
};

// The context's random numbers for particles, apart from those of scripts. Under the virtual clock
// every run has the same sequence.
class TUFF_API ParticleRandom : public Service<ParticleRandom> {
 public:
  ParticleRandom();

  void Seed(uint32_t seed) { mGenerator.seed(seed); }
  // Uniform from `min` to `max`; exactly `min` if they are equal.
  float Draw(RandomRange range) {
    return range.min == range.max ? range.min
                                  : range.min + (range.max - range.min) * DrawFraction();
  }
  void Fill(float* column, size_t count, RandomRange range) {
    for (size_t lane = 0; lane < count; ++lane) column[lane] = Draw(range);
  }

 private:
  float DrawFraction();

  std::mt19937 mGenerator;
};

}  // namespace tuff
