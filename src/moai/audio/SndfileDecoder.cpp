#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <span>

#include "moai/audio/SoundDecoder.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

class SndfileDecoder : public SoundDecoder {
 public:
  explicit SndfileDecoder(InputFilePtr file) : SoundDecoder(std::move(file)) {}
  ~SndfileDecoder() override {
    if (mSound) sf_close(mSound);
  }

  void ReadHeaders() {
    SF_VIRTUAL_IO io{OnLength, OnSeek, OnRead, nullptr, OnTell};
    SF_INFO info{};
    mSound = sf_open_virtual(&io, SFM_READ, &info, mFile.get());
    if (!mSound) USRefuse<"sound.format", "it is damaged, or not Ogg Vorbis, WAV, FLAC or MP3">();
    mFormat = {info.channels, info.samplerate, info.frames};
    mIsSixteenBit = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_16;
    // An MP3's length may be an estimate from its bit rate.
    if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
      mLengthTolerance = info.samplerate / 4 + info.frames / 100;
    }
    mDamaged = IsShortWav();
    const int codec = info.format & SF_FORMAT_SUBMASK;
    if (codec == SF_FORMAT_IMA_ADPCM || codec == SF_FORMAT_MS_ADPCM || codec == SF_FORMAT_GSM610)
      DropPadding();
  }

 private:
  // Returns a little-endian number from the start of a WAV's chunk, or 0.
  int64_t ReadChunkField(const SF_CHUNK_INFO& name, size_t offset, size_t size) const {
    std::array<uint8_t, 32> bytes{};
    SF_CHUNK_INFO chunk = name;
    chunk.data = bytes.data();
    chunk.datalen = static_cast<unsigned>(offset + size);
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(mSound, &name);
    if (!found || sf_get_chunk_data(found, &chunk) != SF_ERR_NO_ERROR) return 0;
    int64_t number = 0;
    while (size > 0) number = number * 256 + bytes.at(offset + --size);
    return number;
  }

  // libsndfile counts whole blocks, and the last one's padding would be a gap in a loop. The true
  // length is in the fact chunk. Some programs write that wrongly, so it must end in the last
  // block.
  void DropPadding() {
    const int64_t frames =
        ReadChunkField({.id = "fact", .id_size = 4, .datalen = 0, .data = nullptr}, 0, 4);
    const int64_t framesPerBlock =
        ReadChunkField({.id = "fmt ", .id_size = 4, .datalen = 0, .data = nullptr}, 18, 2);
    if (frames > 0 && frames < mFormat.frames && mFormat.frames - frames < framesPerBlock)
      mFormat.frames = frames;
  }

  // libsndfile silently shortens a WAV to what the file holds.
  bool IsShortWav() const {
    constexpr uint64_t kSmallestHeader = 44;
    constexpr uint64_t kUnknownSize = 0x7fff0000;  // And above: written by a program into a pipe.
    SF_CHUNK_INFO chunk{.id = "data", .id_size = 4, .datalen = 0, .data = nullptr};
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(mSound, &chunk);
    return found && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR &&
           chunk.datalen < kUnknownSize && kSmallestHeader + chunk.datalen > mFile->GetLength();
  }

  bool Seek(int64_t frame) override { return sf_seek(mSound, frame, SEEK_SET) == frame; }

  int64_t Decode(int64_t frameCount, float* samples) override {
    const int64_t frames = std::max<int64_t>(sf_readf_float(mSound, samples, frameCount), 0);
    if (mIsSixteenBit) {
      // libsndfile divides by 32768, and Moai by 32767.
      for (float& sample : std::span(samples, static_cast<size_t>(frames * mFormat.channels))) {
        sample = sample * 32768 / 32767;
      }
    }
    return frames;
  }

  static InputFile& FileOf(void* file) { return *static_cast<InputFile*>(file); }
  static sf_count_t OnLength(void* file) {
    return static_cast<sf_count_t>(FileOf(file).GetLength());
  }
  static sf_count_t OnTell(void* file) { return static_cast<sf_count_t>(FileOf(file).GetCursor()); }
  static sf_count_t OnSeek(sf_count_t offset, int origin, void* file) {
    // Skipping a chunk that was cut short must arrive at the end, not stay in place.
    if (!FileOf(file).Seek(offset, origin) && offset > 0) FileOf(file).Seek(0, SEEK_END);
    return OnTell(file);
  }
  static sf_count_t OnRead(void* target, sf_count_t size, void* file) {
    return size > 0 ? static_cast<sf_count_t>(FileOf(file).Read(target, static_cast<size_t>(size)))
                    : 0;
  }

  SNDFILE* mSound = nullptr;
  bool mIsSixteenBit = false;
};

}  // namespace

std::unique_ptr<SoundDecoder> OpenSndfileDecoder(InputFilePtr file) {
  auto decoder = std::make_unique<SndfileDecoder>(std::move(file));
  decoder->ReadHeaders();
  return decoder;
}

}  // namespace tuff
