#include "aku/AkuCall.h"
#include "moai/audio/MOAIUntzSystem.h"

using namespace tuff::aku;

AKUStatus AKUUseHostSound(int sampleRate) {
  return Call([&] {
    constexpr int kLowest = MOAIUntzSystem::kLowestRate;
    constexpr int kHighest = MOAIUntzSystem::kHighestRate;
    if (sampleRate < kLowest || sampleRate > kHighest) {
      throw CallFailure(AKU_BAD_ARGUMENT,
                        fmt::format("the sample rate must be from {} to {}", kLowest, kHighest));
    }
    MOAIUntzSystem::Get().UseHostOutput(sampleRate);
  });
}

AKUStatus AKURenderSound(float* samples, size_t frameCount) {
  return Call([&] {
    MOAIUntzSystem& system = MOAIUntzSystem::Get();
    if (!system.HasHostOutput()) throw CallFailure(AKU_FAILED, "call AKUUseHostSound first");
    system.RenderForHost({Required(samples, "the buffer"), 2 * frameCount});
  });
}
