#include "moai/audio/MOAIUntzSampleBuffer.h"

#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/Mixer.h"
#include "moai/audio/SoundLoader.h"

MOAIUntzSampleBuffer::MOAIUntzSampleBuffer() { RTTI_SINGLE(USLuaObject) }

void MOAIUntzSampleBuffer::Prepare(size_t channels, size_t frames, size_t rate) {
  const tuff::SampleFormat format{static_cast<int>(channels), static_cast<int>(rate),
                                  static_cast<int64_t>(frames)};
  format.Check();
  USCheckAllocation(static_cast<double>(channels * frames), sizeof(float));
  mData = std::make_shared<tuff::SampleData>(
      tuff::SampleData{format, std::vector<float>(channels * frames)});
  USLuaRuntime::Get().AddMemoryPressure(channels * frames * sizeof(float));
}

void MOAIUntzSampleBuffer::Load(const std::string& path) {
  mData = tuff::SoundLoader::Decode(path);
}

std::span<float> MOAIUntzSampleBuffer::GetRange(int first, size_t count) const {
  if (!mData)
    USRefuse<"samples.unprepared", "the buffer is empty; call prepareBuffer first",
             USLogId::IndexNoReserved>();
  if (first < 1)
    USRefuse<"samples.index", "samples count from 1, got {}", USLogId::IndexOutOfRange>(first);
  const std::span<float> all = mData->samples;
  const size_t start = std::min(static_cast<size_t>(first) - 1, all.size());
  return all.subspan(start, std::min(count, all.size() - start));
}

template <class Sample>
void MOAIUntzSampleBuffer::Write(std::span<float> range, const Sample& sampleAt) {
  const auto write = [&] {
    for (size_t i = 0; i < range.size(); ++i) range[i] = sampleAt(i);
  };
  tuff::Mixer* mixer = MOAIUntzSystem::Get().FindMixer();
  if (!mixer || range.empty()) return write();
  const int64_t first = range.data() - mData->samples.data();
  const int64_t last = first + std::ssize(range) - 1;
  mixer->Edit(*mData, first / mData->format.channels, last / mData->format.channels + 1, write);
}

void MOAIUntzSampleBuffer::SetData(USLuaTable samples, int first) {
  Write(GetRange(first, lua_objlen(samples.state, samples.index)),
        [&](size_t i) { return samples.state.GetField(samples.index, i + 1, 0.f); });
}

void MOAIUntzSampleBuffer::SetRawData(std::string_view bytes, size_t byteCount, int first) {
  Write(GetRange(first, std::min(byteCount, bytes.size()) / 2), [&](size_t i) {
    const int value =
        static_cast<uint8_t>(bytes[2 * i]) + static_cast<int8_t>(bytes[2 * i + 1]) * 256;
    return static_cast<float>(value) / 32767;
  });
}

void MOAIUntzSampleBuffer::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIUntzSampleBuffer::Prepare>(
      "prepareBuffer", "Makes the buffer this much silence.", "channelCount", "frameCount",
      "sampleRate", kUSLuaLeaf);
  state.Method<&MOAIUntzSampleBuffer::Load>(
      "load", "Decodes a whole sound file; on failure the buffer is empty.", "filename");
  state.Method(
      "getInfo", "Bits in a sample, channels, frames, sample rate and seconds.",
      [](MOAIUntzSampleBuffer& self) {
        const auto format = self.mData ? self.mData->format : tuff::SampleFormat();
        return std::tuple(32, format.channels, format.frames, format.rate, format.GetSeconds());
      },
      kUSLuaLeaf);
  state.Method("getData", "A new array of the interleaved samples.",
               [](MOAIUntzSampleBuffer& self) -> const std::vector<float>& {
                 constexpr size_t kLuaValueSize = 16;
                 static const std::vector<float> kNone;
                 const std::vector<float>& samples = self.mData ? self.mData->samples : kNone;
                 USCheckAllocation(static_cast<double>(samples.size()), kLuaValueSize);
                 return samples;
               });
  state.Method<&MOAIUntzSampleBuffer::SetData>(
      "setData", "Writes an array of samples, as far as they fit.", "samples", Opt("first", 1));
  state.Method<&MOAIUntzSampleBuffer::SetRawData>(
      "setRawData", "Writes little-endian signed 16-bit samples, as far as they fit.", "bytes",
      "byteCount", Opt("first", 1));
}
