#include "moai/audio/SoundChunk.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "moai/audio/OpenAL.h"

namespace tuff {
namespace {

// One NaN or infinity would silence the whole mix.
float Audible(float sample) {
  constexpr float kLoudest = 16;
  return std::isnan(sample) ? 0 : std::clamp(sample, -kLoudest, kLoudest);
}

}  // namespace

SoundChunk::SoundChunk(size_t sideCount) : mSideCount(sideCount) {
  alGenBuffers(static_cast<ALsizei>(mSideCount), mBuffers.data());
}

SoundChunk::~SoundChunk() { alDeleteBuffers(static_cast<ALsizei>(mSideCount), mBuffers.data()); }

void SoundChunk::Fill(std::span<const float> stereo, int rate) {
  std::vector<float> oneSide(mSideCount == 2 ? stereo.size() : 0);
  for (size_t side = 0; side < mSideCount; ++side) {
    for (size_t i = 0; i < oneSide.size(); ++i) oneSide[i] = i % 2 == side ? stereo[i] : 0;
    alBufferData(mBuffers[side], AL_FORMAT_STEREO_FLOAT32,
                 oneSide.empty() ? stereo.data() : oneSide.data(),
                 static_cast<ALsizei>(stereo.size_bytes()), rate);
  }
  mFrameCount = static_cast<int64_t>(stereo.size() / 2);
}

void ConvertToStereo(const float* samples, int channels, std::span<float> stereo) {
  if (channels == 2) {
    std::transform(samples, samples + stereo.size(), stereo.begin(), Audible);
    return;
  }
  const float share = 1 / static_cast<float>(channels);
  for (size_t i = 0; i < stereo.size(); i += 2, samples += channels) {
    stereo[i] = stereo[i + 1] = Audible(std::accumulate(samples, samples + channels, 0.f) * share);
  }
}

}  // namespace tuff
