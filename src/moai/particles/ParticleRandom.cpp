#include "moai/particles/ParticleRandom.h"

#include <random>

#include "moai/core/Clock.h"

namespace tuff {

struct ParticleRandom::Generator : std::mt19937 {};

ParticleRandom::ParticleRandom() : mGenerator(std::make_unique<Generator>()) {
  if (!Clock::Get().IsVirtual()) mGenerator->seed(std::random_device()());
}

ParticleRandom::~ParticleRandom() = default;

void ParticleRandom::Seed(uint32_t seed) { mGenerator->seed(seed); }

// The standard distributions are avoided, since their results differ between libraries.
float ParticleRandom::DrawFraction() {
  return static_cast<float>(static_cast<int32_t>((*mGenerator)() >> 8U)) * 0x1p-24f;
}

}  // namespace tuff
