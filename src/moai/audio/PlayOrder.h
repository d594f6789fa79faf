#pragma once

#include <algorithm>
#include <cstdint>

namespace tuff {

// Which frame of a sound follows which. Always 0 <= loopStart < loopEnd <= length, unless the
// length is 0.
struct PlayOrder {
  int64_t length = 0;
  int64_t loopStart = 0;
  int64_t loopEnd = 0;
  bool looping = false;

  bool Repeats() const { return looping && length > 0; }
  // Returns the frame at which the sound loops or ends.
  int64_t GetEnd() const { return Repeats() ? loopEnd : length; }
  bool RunsStraight(int64_t from, int64_t count) const { return from + count <= GetEnd(); }

  int64_t Advance(int64_t from, int64_t count) const {
    if (!Repeats()) return std::min(from + count, length);
    const int64_t to = (from < loopEnd ? from : loopStart) + count;
    return to < loopEnd ? to : loopStart + (to - loopEnd) % (loopEnd - loopStart);
  }

  // An empty range makes the whole sound the loop.
  void SetLoop(int64_t start, int64_t end) {
    end = std::min(end, length);
    loopStart = start < end ? start : 0;
    loopEnd = start < end ? end : length;
  }

  bool operator==(const PlayOrder&) const = default;
};

}  // namespace tuff
