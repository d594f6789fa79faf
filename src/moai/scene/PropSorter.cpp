#include "moai/scene/PropSorter.h"

#include <array>
#include <numeric>

namespace tuff {
namespace {

constexpr size_t kFewestForRadix = 128;
constexpr unsigned kDigitBits = 8;
constexpr uint64_t kDigitMask = (1U << kDigitBits) - 1;

bool LiesBehind(const Box& a, const Box& b) {
  const auto endsBefore = [](const Box& first, const Box& second) {
    return first.max.x < second.min.x || first.max.y < second.min.y || first.max.z < second.min.z;
  };
  return endsBefore(a, b) && !endsBefore(b, a);
}

float Diagonal(Vec3 point) { return point.x + point.y + point.z; }

}  // namespace

// A radix sort over only those bits in which the entries differ.
void PropSorter::Sort(std::vector<uint64_t>& entries) {
  if (std::is_sorted(entries.begin(), entries.end())) return;
  if (entries.size() < kFewestForRadix) return std::sort(entries.begin(), entries.end());

  uint64_t differing = 0;
  bool numbersRise = true;
  for (size_t i = 1; i < entries.size(); ++i) {
    differing |= entries[i] ^ entries[0];
    numbersRise = numbersRise && NumberIn(entries[i - 1]) < NumberIn(entries[i]);
  }
  if (numbersRise) differing = Entry(KeyIn(differing), 0);

  mScratch.reserve(entries.capacity());
  mScratch.resize(entries.size());
  while (differing != 0) {
    const auto shift = static_cast<unsigned>(std::countr_zero(differing));
    std::array<uint32_t, kDigitMask + 1> starts{};
    for (const uint64_t entry : entries) ++starts[entry >> shift & kDigitMask];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const uint64_t entry : entries) mScratch[starts[entry >> shift & kDigitMask]++] = entry;
    entries.swap(mScratch);
    differing &= ~(kDigitMask << shift);
  }
}

void PropSorter::Sort(std::span<const FoundProp> props, const SortRule& rule,
                      std::vector<uint64_t>& entries) {
  entries.clear();
  if (rule.mode == SortRule::kIso) return SortIsometric(props, entries);
  for (size_t i = 0; i < props.size(); ++i) {
    entries.push_back(Entry(rule.KeyOf(props[i].origin, props[i].priority, props[i].distance), i));
  }
  Sort(entries);
}

// A topological sort, depth first. A box behind another starts no further along the diagonal than
// that one ends, so with the boxes ranked by their starts only a band has to be searched.
void PropSorter::SortIsometric(std::span<const FoundProp> props, std::vector<uint64_t>& entries) {
  const SortRule byDiagonal{SortRule::kVector, {1, 1, 1, 0}};
  for (size_t i = 0; i < props.size(); ++i)
    entries.push_back(Entry(byDiagonal.KeyOf(props[i].bounds.min, 0), i));
  Sort(entries);
  const std::vector<uint64_t>& ranked = mScratch;
  mScratch.swap(entries);
  entries.clear();
  const auto boxAt = [&](uint32_t rank) -> const Box& {
    return props[NumberIn(ranked[rank])].bounds;
  };

  const auto count = static_cast<uint32_t>(props.size());
  mUnvisited.resize(count + 1);
  std::iota(mUnvisited.begin(), mUnvisited.end(), 0);
  const auto visit = [&](uint32_t rank) {
    mUnvisited[rank] = rank + 1;
    mPath.push_back({rank, 0});
  };
  while (FirstUnvisited(0) < count) {
    visit(FirstUnvisited(0));
    while (!mPath.empty()) {
      const Box& box = boxAt(mPath.back().rank);
      const uint32_t other = FirstUnvisited(mPath.back().nextRank);
      mPath.back().nextRank = other + 1;
      if (other == count || Diagonal(boxAt(other).min) > Diagonal(box.max)) {
        entries.push_back(
            Entry(static_cast<uint32_t>(entries.size()), NumberIn(ranked[mPath.back().rank])));
        mPath.pop_back();
      } else if (LiesBehind(boxAt(other), box)) {
        visit(other);
      }
    }
  }
}

uint32_t PropSorter::FirstUnvisited(uint32_t rank) {
  while (mUnvisited[rank] != rank) {
    mUnvisited[rank] = mUnvisited[mUnvisited[rank]];  // Path compression.
    rank = mUnvisited[rank];
  }
  return rank;
}

}  // namespace tuff
