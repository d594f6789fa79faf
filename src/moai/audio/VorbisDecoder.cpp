#define OV_EXCLUDE_STATIC_CALLBACKS
#include <ogg/ogg.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>

#include "moai/audio/LoopTags.h"
#include "moai/audio/SoundDecoder.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

// libvorbisfile takes the last whole page for the end, and says nothing of a part that follows.
bool EndsInsidePage(InputFile& file) {
  constexpr int64_t kTwoLargestPages = int64_t{2} * 65307;
  const int64_t size = std::min(static_cast<int64_t>(file.GetLength()), kTwoLargestPages);
  ogg_sync_state sync;
  ogg_sync_init(&sync);
  if (char* buffer = ogg_sync_buffer(&sync, size); buffer && file.Seek(-size, SEEK_END)) {
    ogg_sync_wrote(&sync, static_cast<long>(file.Read(buffer, static_cast<size_t>(size))));
  }
  bool sawEnd = false;
  int64_t pagesEnd = 0;
  int64_t cursor = 0;
  ogg_page page;
  while (const long step = ogg_sync_pageseek(&sync, &page)) {
    cursor += std::abs(step);
    if (step < 0) continue;
    sawEnd = ogg_page_eos(&page) != 0;
    pagesEnd = cursor;
  }
  ogg_sync_clear(&sync);
  file.Seek(0);
  return !sawEnd && pagesEnd < size;
}

class VorbisDecoder : public SoundDecoder {
 public:
  explicit VorbisDecoder(InputFilePtr file) : SoundDecoder(std::move(file)) {}
  ~VorbisDecoder() override { ov_clear(&mVorbis); }

  void ReadHeaders() {
    mDamaged = EndsInsidePage(*mFile);
    if (ov_open_callbacks(mFile.get(), &mVorbis, nullptr, 0, {OnRead, OnSeek, nullptr, OnTell}) !=
        0) {
      USRefuse<"ogg.damaged", "the Ogg Vorbis data is damaged or ends early">();
    }
    const vorbis_info& first = *ov_info(&mVorbis, 0);
    for (int link = 1; link < ov_streams(&mVorbis); ++link) {
      const vorbis_info& next = *ov_info(&mVorbis, link);
      if (next.channels != first.channels || next.rate != first.rate) {
        USRefuse<"ogg.unlikeParts", "its parts differ in channels or sample rate">();
      }
    }
    mFormat = {first.channels, static_cast<int>(first.rate), ov_pcm_total(&mVorbis, -1)};
    const vorbis_comment& tags = *ov_comment(&mVorbis, 0);
    std::vector<std::string_view> comments(static_cast<size_t>(tags.comments));
    for (size_t i = 0; i < comments.size(); ++i)
      comments[i] = {tags.user_comments[i], static_cast<size_t>(tags.comment_lengths[i])};
    ReadLoopTags(comments, mFormat);
  }

 private:
  bool Seek(int64_t frame) override { return ov_pcm_seek(&mVorbis, frame) == 0; }

  int64_t Decode(int64_t frameCount, float* samples) override {
    constexpr int64_t kLargestBlock = 8192;
    const auto wanted = static_cast<int>(std::min(frameCount, kLargestBlock));
    float** channels = nullptr;
    long frames = OV_HOLE;
    while (frames == OV_HOLE) frames = ov_read_float(&mVorbis, &channels, wanted, nullptr);
    for (long frame = 0; frame < frames; ++frame) {
      for (int channel = 0; channel < mFormat.channels; ++channel) {
        *samples++ = channels[channel][frame];
      }
    }
    return frames;
  }

  static size_t OnRead(void* target, size_t size, size_t count, void* file) {
    // libvorbisfile looks at errno to tell the end from a failure.
    const size_t read = static_cast<InputFile*>(file)->Read(target, size * count);
    errno = static_cast<InputFile*>(file)->GetStatus().GetFailure().code;
    return read / size;
  }
  static int OnSeek(void* file, ogg_int64_t offset, int origin) {
    return static_cast<InputFile*>(file)->Seek(offset, origin) ? 0 : -1;
  }
  static long OnTell(void* file) {
    return static_cast<long>(static_cast<InputFile*>(file)->GetCursor());
  }

  OggVorbis_File mVorbis{};
};

}  // namespace

std::unique_ptr<SoundDecoder> OpenVorbisDecoder(InputFilePtr file) {
  auto decoder = std::make_unique<VorbisDecoder>(std::move(file));
  decoder->ReadHeaders();
  return decoder;
}

}  // namespace tuff
