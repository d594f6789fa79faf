#include "moai/audio/SampleReader.h"

#include <algorithm>

#include "uslua/USLuaLog.h"

namespace tuff {

void SampleFormat::Check() const {
  if (channels < 1 || channels > kMaxChannels) {
    USRefuse<"sound.channels", "a sound must have 1 to {} channels, got {}">(kMaxChannels,
                                                                             channels);
  }
  if (rate < 1 || rate > kMaxRate) {
    USRefuse<"sound.sampleRate", "the sample rate must be from 1 to {}, got {}">(kMaxRate, rate);
  }
}

int64_t MemoryReader::Read(int64_t firstFrame, int64_t frameCount, float* samples) {
  std::copy_n(mData->samples.data() + firstFrame * mFormat.channels, frameCount * mFormat.channels,
              samples);
  return frameCount;
}

}  // namespace tuff
