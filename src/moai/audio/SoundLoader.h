#pragma once

#include <map>

#include "moai/audio/SampleReader.h"
#include "moai/core/MOAIContext.h"
#include "moai/files/InputFile.h"

namespace tuff {

// Opens sound files. A failure warns, with the name and the reason, and gives null.
class SoundLoader : public Service<SoundLoader> {
 public:
  // Roughly what a decoder takes, so streaming a smaller sound saves nothing.
  static constexpr size_t kStreamSize = size_t{256} << 10U;

  // A short sound is decoded, and shared with the others of the same file. A long one is streamed;
  // `preferMemory` decides for those between.
  std::unique_ptr<SampleReader> Open(const std::string& path, bool preferMemory);
  // The whole file, for the caller alone.
  static std::shared_ptr<SampleData> Decode(const std::string& path);

  // The length and hash of a file's bytes. A path would go stale when the file is edited.
  using ContentKey = std::pair<uint64_t, size_t>;

  struct Prepared {
    ContentKey key;
    std::shared_ptr<const SampleData> data;  // Null unless it is a short, whole sound.
  };

  // Decodes on any thread. After Share, and while the result lasts, Open need not decode the file.
  static Prepared Prepare(InputFilePtr file);
  void Share(const Prepared& sound);

 private:
  static ContentKey HashContent(InputFile& file);
  std::unique_ptr<SampleReader> OpenFile(InputFilePtr file, const std::string& path,
                                         double largestDecoded);

  std::map<ContentKey, std::weak_ptr<const SampleData>> mDecoded;
};

}  // namespace tuff
