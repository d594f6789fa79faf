#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace tuff {

// Colours for ranges of a text's bytes, stored as the positions at which the colour changes.
class Highlights {
 public:
  using MaybeColor = std::optional<uint32_t>;

  struct Stretch {
    MaybeColor color;
    int64_t end;
  };

  void Clear() { mChanges.clear(); }

  // Replaces what the bytes from `begin` up to `end` had.
  void Set(int64_t begin, int64_t end, MaybeColor color) {
    if (end <= begin) return;
    const MaybeColor before = At(begin - 1).color;
    const MaybeColor after = At(end).color;
    mChanges.erase(mChanges.lower_bound(begin), mChanges.upper_bound(end));
    if (color != before) mChanges[begin] = color;
    if (color != after) mChanges[end] = after;
  }

  // Returns the colour at a byte, and where that colour ends.
  Stretch At(int64_t byte) const {
    const auto next = mChanges.upper_bound(byte);
    return {next == mChanges.begin() ? std::nullopt : std::prev(next)->second,
            next == mChanges.end() ? INT64_MAX : next->first};
  }

 private:
  std::map<int64_t, MaybeColor> mChanges;
};

}  // namespace tuff
