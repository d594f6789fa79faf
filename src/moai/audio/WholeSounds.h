#pragma once

#include <map>
#include <memory>

#include "moai/audio/SampleReader.h"
#include "moai/audio/SoundChunk.h"

namespace tuff {

// Short sounds as one chunk each, which all their voices share. The output must be bound for every
// call, and it must be empty when that output ends.
class WholeSounds {
 public:
  // Null for a sound that is long, or that a script edits.
  std::shared_ptr<SoundChunk> Find(const std::shared_ptr<const SampleData>& data, size_t sideCount);
  void NoteEdit(const SampleData& data);
  void Clear();

 private:
  struct Entry {
    std::weak_ptr<const SampleData> data;
    std::array<std::shared_ptr<SoundChunk>, 2> bySideCount;
    bool isEdited = false;
  };

  std::map<const SampleData*, Entry> mEntries;
  int64_t mFramesConverted = 0;  // Since it was last cleared.
};

}  // namespace tuff
