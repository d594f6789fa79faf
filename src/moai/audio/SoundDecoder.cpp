#include "moai/audio/SoundDecoder.h"

#include <algorithm>

#include "uslua/USLuaLimits.h"

namespace tuff {
namespace {

std::string PeekAtStart(InputFile& file) {
  char start[64];
  const size_t count = file.Read(start, sizeof start);
  file.Seek(0);
  return {start, count};
}

// Ogg also carries other codecs; the first packet names the one inside.
bool HoldsVorbis(std::string_view start) {
  return start.starts_with("OggS") && start.find("\x01vorbis") != std::string_view::npos;
}

}  // namespace

std::unique_ptr<SoundDecoder> SoundDecoder::Open(InputFilePtr file, std::string name) {
  if (file->GetLength() == 0) USRefuse<"sound.emptyFile", "it is empty">();
  const std::string start = PeekAtStart(*file);
  // libsndfile uses libvorbis too, and looks for Ogg behind a tag.
  if (start.starts_with("OggS") || start.starts_with("ID3")) CheckVorbisLimits(*file);
  const auto open = HoldsVorbis(start) ? OpenVorbisDecoder : OpenSndfileDecoder;
  if (!file->GetStatus()) USRefuse<"sound.readFailed", "{}">(file->GetStatus().GetReason());
  std::unique_ptr<SoundDecoder> decoder = open(std::move(file));
  decoder->mFormat.Check();
  if (decoder->mFormat.frames <= 0) USRefuse<"sound.noSamples", "it holds no samples">();
  decoder->mName = std::move(name);
  return decoder;
}

int64_t SoundDecoder::Read(int64_t firstFrame, int64_t frameCount, float* samples) {
  const bool inPlace = firstFrame == mCursor || Seek(firstFrame);
  int64_t done = 0;
  while (inPlace && done < frameCount) {
    const int64_t decoded = Decode(frameCount - done, samples + done * mFormat.channels);
    if (decoded <= 0) break;
    done += decoded;
  }
  // After a failure the library's place is unknown, so the next read must seek.
  mCursor = done == frameCount ? firstFrame + done : -1;
  if (done < frameCount && mFormat.frames - firstFrame - done > mLengthTolerance) mDamaged = true;
  return done;
}

std::string SoundDecoder::TakeWarning() {
  if (!mDamaged || std::exchange(mWarned, true)) return {};
  return fmt::format("\"{}\" is damaged or ends early; only part of it will play", mName);
}

std::shared_ptr<SampleData> SoundDecoder::ReadAll() {
  if (mFormat.GetDecodedSize() > kUSMaxAllocation) {
    USRefuse<"sound.tooLong", "its {:.0f} seconds are not within the limit of 1 GiB">(
        mFormat.GetSeconds());
  }
  auto data = std::make_shared<SampleData>();
  data->format = mFormat;
  int64_t& frames = data->format.frames;
  frames = 0;
  const auto sampleCount = [&](int64_t count) {
    return static_cast<size_t>(count * mFormat.channels);
  };
  // Reads block by block, so that a false length in a header commits no memory.
  constexpr int64_t kBlockFrames = 16384;
  data->samples.reserve(sampleCount(mFormat.frames));
  while (frames < mFormat.frames) {
    const int64_t wanted = std::min(kBlockFrames, mFormat.frames - frames);
    data->samples.resize(sampleCount(frames + wanted));
    const int64_t got = Read(frames, wanted, &data->samples[sampleCount(frames)]);
    frames += got;
    if (got < wanted) break;
  }
  if (frames == 0) USRefuse<"sound.damaged", "it is damaged or ends early">();
  data->samples.resize(sampleCount(frames));
  return data;
}

}  // namespace tuff
