#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tuff {

// Samples that OpenAL has been given, which any number of sources can queue. Its output must be
// bound for every call, and for its destruction.
class SoundChunk {
 public:
  // With two sides, each has a buffer in which the other is silent.
  explicit SoundChunk(size_t sideCount);
  SoundChunk(const SoundChunk&) = delete;
  SoundChunk& operator=(const SoundChunk&) = delete;
  ~SoundChunk();

  // No source may have it queued.
  void Fill(std::span<const float> stereo, int rate);
  uint32_t GetBuffer(size_t side) const { return mBuffers[side]; }
  int64_t GetFrameCount() const { return mFrameCount; }

 private:
  size_t mSideCount;
  std::array<uint32_t, 2> mBuffers{};
  int64_t mFrameCount = 0;
};

// Anything but stereo plays on both sides, as the mean of its channels.
void ConvertToStereo(const float* samples, int channels, std::span<float> stereo);

}  // namespace tuff
