#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace tuff {

// A frame is one sample for each channel.
struct SampleFormat {
  static constexpr int kMaxChannels = 255;
  static constexpr int kMaxRate = 768000;

  int channels = 0;
  int rate = 0;
  int64_t frames = 0;
  // The part that the file says to repeat. Without one, both are 0.
  int64_t loopStart = 0;
  int64_t loopEnd = 0;
  bool hasBadLoopTags = false;

  // Refuses (see USRefuse) channels or a rate that cannot be played.
  void Check() const;
  double GetSeconds() const { return rate > 0 ? static_cast<double>(frames) / rate : 0; }
  double GetDecodedSize() const { return static_cast<double>(frames) * channels * sizeof(float); }
};

// A whole sound in memory, as interleaved samples. Its size never changes once it is shared.
struct SampleData {
  SampleFormat format;
  std::vector<float> samples;
};

// Where a voice gets its frames: memory, or a decoder. Any thread may read, one at a time.
class SampleReader {
 public:
  SampleReader(const SampleReader&) = delete;
  SampleReader& operator=(const SampleReader&) = delete;
  virtual ~SampleReader() = default;

  const SampleFormat& GetFormat() const { return mFormat; }
  // The range lies within the format's length. Fewer frames come only if the file has no more.
  virtual int64_t Read(int64_t firstFrame, int64_t frameCount, float* samples) = 0;
  // Null for a decoder.
  virtual std::shared_ptr<const SampleData> GetData() const { return nullptr; }
  // A warning about damage found since the last call, or an empty string.
  virtual std::string TakeWarning() { return {}; }

 protected:
  SampleReader() = default;

  SampleFormat mFormat;
};

class MemoryReader : public SampleReader {
 public:
  explicit MemoryReader(std::shared_ptr<const SampleData> data) : mData(std::move(data)) {
    mFormat = mData->format;
  }

  int64_t Read(int64_t firstFrame, int64_t frameCount, float* samples) override;
  std::shared_ptr<const SampleData> GetData() const override { return mData; }

 private:
  std::shared_ptr<const SampleData> mData;
};

}  // namespace tuff
