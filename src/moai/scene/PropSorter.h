#pragma once

#include <bit>
#include <span>
#include <vector>

#include "moai/core/Bounds.h"

class MOAIProp;

namespace tuff {

// A sort mode, with Moai's numbers, and its weights.
struct SortRule {
  enum Mode : uint32_t {
    kNone,
    kIso,
    kDistance,  // Along a ray.
    kPriority,
    kX,
    kY,
    kZ,
    kVector,
    kDescending = 1U << 31U,
  };

  // Returns an unsigned key that sorts in the mode's order.
  uint32_t KeyOf(Vec3 origin, int32_t priority, float distance = 0) const {
    const uint32_t key = AscendingKey(origin, priority, distance);
    return (mode & kDescending) != 0 ? ~key : key;
  }

  uint32_t mode = kNone;
  Vec4 weights{0, 0, 0, 1};  // Of x, y, z and priority.

 private:
  static constexpr uint32_t kSign = 1U << 31U;

  static uint32_t FloatKey(float value) {
    const auto bits = std::bit_cast<uint32_t>(value + 0.f);  // The sum turns -0 into 0.
    return (bits & kSign) != 0 ? ~bits : bits | kSign;
  }

  uint32_t AscendingKey(Vec3 at, int32_t priority, float distance) const {
    switch (mode & ~kDescending) {
      case kPriority:
        return static_cast<uint32_t>(priority) ^ kSign;
      case kDistance:
        return FloatKey(distance);
      case kX:
        return FloatKey(at.x);
      case kY:
        return FloatKey(at.y);
      case kZ:
        return FloatKey(at.z);
      case kVector:
        return FloatKey(weights.x * at.x + weights.y * at.y + weights.z * at.z +
                        weights.w * static_cast<float>(priority));
      default:
        return 0;
    }
  }
};

// A prop that a query found, or one cell of its grid.
struct FoundProp {
  MOAIProp* prop;
  Vec3 origin;
  Box bounds;
  int32_t priority;
  float distance = 0;
};

// Stable sorting that keeps its buffers, and costs one pass when the order is already right.
class TUFF_API PropSorter {
 public:
  // An entry has the key in its high bits, and in its low bits a number that breaks ties.
  static uint64_t Entry(uint32_t key, size_t number) {
    return static_cast<uint64_t>(key) << 32U | number;
  }
  static uint32_t KeyIn(uint64_t entry) { return static_cast<uint32_t>(entry >> 32U); }
  static uint32_t NumberIn(uint64_t entry) { return static_cast<uint32_t>(entry); }

  void Sort(std::vector<uint64_t>& entries);
  // Fills `entries` with the props' positions in the list, in the rule's order.
  void Sort(std::span<const FoundProp> props, const SortRule& rule, std::vector<uint64_t>& entries);

 private:
  struct IsoVisit {
    uint32_t rank;
    uint32_t nextRank;
  };

  uint32_t FirstUnvisited(uint32_t rank);
  void SortIsometric(std::span<const FoundProp> props, std::vector<uint64_t>& entries);

  std::vector<uint64_t> mScratch;
  std::vector<uint32_t> mUnvisited;  // For each rank: itself if unvisited, or a later rank to try.
  std::vector<IsoVisit> mPath;
};

}  // namespace tuff
