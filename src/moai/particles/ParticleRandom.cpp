#include "moai/particles/ParticleRandom.h"

#include "moai/core/Clock.h"

namespace tuff {

ParticleRandom::ParticleRandom() {
  if (!Clock::Get().IsVirtual()) Seed(std::random_device()());
}

// The standard distributions are avoided, since their results differ between libraries.
float ParticleRandom::DrawFraction() {
  return static_cast<float>(static_cast<int32_t>(mGenerator() >> 8U)) * 0x1p-24f;
}

}  // namespace tuff
