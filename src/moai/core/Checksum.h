#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace tuff {

// A hash that shows when two runs differ: FNV-1a, a word at a time.
class Checksum {
 public:
  void Add(uint32_t word) { mValue = (std::rotl(mValue, 5) ^ word) * 16777619U; }
  void Add(float number) { Add(std::isnan(number) ? 0U : std::bit_cast<uint32_t>(number)); }
  uint32_t Get() const { return mValue; }

 private:
  uint32_t mValue = 2166136261U;
};

}  // namespace tuff
