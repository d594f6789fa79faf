#include "moai/audio/WholeSounds.h"

namespace tuff {
namespace {

// Converting a longer one at its first play would hold up the frame.
constexpr int64_t kLongestInFrames = 1 << 17;
constexpr int64_t kMostFramesKept = 1 << 22;  // 32 MiB.

}  // namespace

std::shared_ptr<SoundChunk> WholeSounds::Find(const std::shared_ptr<const SampleData>& data,
                                              size_t sideCount) {
  const SampleFormat& format = data->format;
  if (format.frames > kLongestInFrames) return nullptr;
  if (mFramesConverted > kMostFramesKept) Clear();
  Entry& entry = mEntries[data.get()];
  if (entry.data.expired()) entry = {data, {}};
  std::shared_ptr<SoundChunk>& chunk = entry.bySideCount[sideCount - 1];
  if (chunk || entry.isEdited) return chunk;

  std::vector<float> stereo(2 * static_cast<size_t>(format.frames));
  ConvertToStereo(data->samples.data(), format.channels, stereo);
  chunk = std::make_shared<SoundChunk>(sideCount);
  chunk->Fill(stereo, format.rate);
  mFramesConverted += format.frames * static_cast<int64_t>(sideCount);
  return chunk;
}

void WholeSounds::NoteEdit(const SampleData& data) {
  const auto found = mEntries.find(&data);
  if (found != mEntries.end()) found->second = {found->second.data, {}, true};
}

void WholeSounds::Clear() {
  mEntries.clear();
  mFramesConverted = 0;
}

}  // namespace tuff
