#include "moai/audio/SoundLoader.h"

#include "moai/audio/SoundDecoder.h"
#include "moai/core/Notices.h"
#include "moai/files/FileSystem.h"

namespace tuff {
namespace {

// About 12 seconds of stereo at 44100 Hz.
constexpr size_t kLargestDecodedSound = size_t{4} << 20U;

void WarnAboutDamage(SampleReader& reader) {
  if (const std::string warning = reader.TakeWarning(); !warning.empty())
    USWarn<"sound.playback", "{}">(warning);
}

std::shared_ptr<SampleData> DecodeWhole(SoundDecoder& decoder) {
  std::shared_ptr<SampleData> data = decoder.ReadAll();
  WarnAboutDamage(decoder);
  USLuaRuntime::Get().AddMemoryPressure(data->samples.size() * sizeof(float));
  return data;
}

// The result of `use` on the open file, or null.
template <class Use>
std::invoke_result_t<Use, InputFilePtr> WithSoundFile(const std::string& path, const Use& use) {
  Result<InputFilePtr> file = FileSystem::Get().OpenRead(path);
  if (!file) {
    WarnUnreadable(path, file.GetReason());
    return nullptr;
  }
  try {
    return use(std::move(*file));
  } catch (const USLuaRefusal& refusal) {
    USWarn<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(path,
                                                                               refusal.what());
    return nullptr;
  }
}

}  // namespace

std::unique_ptr<SampleReader> SoundLoader::Open(const std::string& path, bool preferMemory) {
  return WithSoundFile(path, [&](InputFilePtr file) {
    std::unique_ptr<SampleReader> reader =
        OpenFile(std::move(file), path, preferMemory ? kLargestDecodedSound : kStreamSize);
    if (reader->GetFormat().hasBadLoopTags)
      Notices::Add<"sound.loopTags",
                   "the loop tags of \"{}\" name no part of it, so all of it repeats">(path);
    return reader;
  });
}

std::shared_ptr<SampleData> SoundLoader::Decode(const std::string& path) {
  return WithSoundFile(path, [&](InputFilePtr file) {
    return DecodeWhole(*SoundDecoder::Open(std::move(file), path));
  });
}

std::unique_ptr<SampleReader> SoundLoader::OpenFile(InputFilePtr file, const std::string& path,
                                                    double largestDecoded) {
  std::optional<ContentKey> key;
  if (static_cast<double>(file->GetLength()) <= largestDecoded) {
    key = HashContent(*file);
    const auto found = mDecoded.find(*key);
    if (auto data = found != mDecoded.end() ? found->second.lock() : nullptr) {
      return std::make_unique<MemoryReader>(std::move(data));
    }
  }

  std::unique_ptr<SoundDecoder> decoder = SoundDecoder::Open(std::move(file), path);
  if (!key || decoder->GetFormat().GetDecodedSize() > largestDecoded) {
    WarnAboutDamage(*decoder);
    USLuaRuntime::Get().AddMemoryPressure(kStreamSize);
    return decoder;
  }
  std::shared_ptr<const SampleData> data = DecodeWhole(*decoder);
  std::erase_if(mDecoded, [](const auto& entry) { return entry.second.expired(); });
  // A damaged file is decoded each time, so that each place that loads it is warned.
  if (!decoder->IsDamaged()) mDecoded[*key] = data;
  return std::make_unique<MemoryReader>(std::move(data));
}

SoundLoader::Prepared SoundLoader::Prepare(InputFilePtr file) {
  if (file->GetLength() > kLargestDecodedSound) return {};
  const ContentKey key = HashContent(*file);
  try {
    const std::unique_ptr<SoundDecoder> decoder = SoundDecoder::Open(std::move(file), {});
    if (decoder->GetFormat().GetDecodedSize() > kLargestDecodedSound) return {};
    std::shared_ptr<const SampleData> data = decoder->ReadAll();
    return {key, decoder->IsDamaged() ? nullptr : std::move(data)};
  } catch (const USLuaRefusal&) {
    return {};  // Open will say why.
  }
}

void SoundLoader::Share(const Prepared& sound) {
  if (sound.data && mDecoded[sound.key].expired()) mDecoded[sound.key] = sound.data;
}

// Reads in blocks, since the file may be too large to hold in memory.
SoundLoader::ContentKey SoundLoader::HashContent(InputFile& file) {
  constexpr size_t kOddMultiplier = 0x01000193;
  size_t hash = 0;
  char block[16384];
  while (const size_t size = file.Read(block, sizeof block)) {
    hash = hash * kOddMultiplier + std::hash<std::string_view>()({block, size});
  }
  file.Seek(0);
  return {file.GetLength(), hash};
}

}  // namespace tuff
