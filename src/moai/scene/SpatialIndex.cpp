#include "moai/scene/SpatialIndex.h"

#include <bit>

namespace tuff {
namespace {

// A cell is 4 to 8 times the size of its boxes, so they overhang it by at most 1/8 of a cell.
constexpr double kOverhang = 1.0 / 8;
constexpr int kDoubleBias = 1023;
constexpr unsigned kMantissaBits = 52;

int LevelFor(const Box& box) {
  const double size = std::max({static_cast<double>(box.max.x) - box.min.x,
                                static_cast<double>(box.max.y) - box.min.y, 1e-30});
  const int exponent =
      static_cast<int>(std::bit_cast<uint64_t>(size) >> kMantissaBits) - kDoubleBias;
  return exponent + 3;
}

double CellsPerUnit(int level) {
  return std::bit_cast<double>(static_cast<uint64_t>(kDoubleBias - level) << kMantissaBits);
}

int64_t CellAt(double position) { return ToInt(std::floor(position)); }

uint64_t CellKey(int64_t column, int64_t row) {
  return static_cast<uint64_t>(column) << 32U | static_cast<uint32_t>(row);
}

}  // namespace

void SpatialIndex::Append() {
  mPlaces.emplace_back();
  mChanged.emplace_back();
}

[[gnu::noinline]] void SpatialIndex::AddChange(uint32_t item) {
  mChanged[item].noted = true;
  mChanges.push_back(item);
}

void SpatialIndex::Compact(std::span<const uint32_t> kept) {
  auto next = kept.begin();
  for (uint32_t item = 0; item < mPlaces.size(); ++item) {
    if (next != kept.end() && *next == item) {
      ++next;
    } else {
      Unfile(item);
    }
  }
  mChanges.clear();
  for (uint32_t item = 0; item < kept.size(); ++item) {
    const Place& place = mPlaces[item] = mPlaces[kept[item]];
    if (place.cell) place.cell->second[place.position] = item;
    mChanged[item] = mChanged[kept[item]];
    if (mChanged[item].noted) mChanges.push_back(item);
  }
  mPlaces.resize(kept.size());
  mChanged.resize(kept.size());
}

void SpatialIndex::File(uint32_t item, const Box& box) {
  if (!box.IsFinite()) return Unfile(item);
  const int level = LevelFor(box);
  const double half = CellsPerUnit(level) / 2;
  const uint64_t key = CellKey(CellAt((static_cast<double>(box.min.x) + box.max.x) * half),
                               CellAt((static_cast<double>(box.min.y) + box.max.y) * half));
  Place& place = mPlaces[item];
  if (place.cell && place.cell->first == key && place.level == level) return;
  Unfile(item);
  Grid::value_type& cell = *mLevels[level].try_emplace(key).first;
  place = {&cell, static_cast<uint32_t>(cell.second.size()), level};
  cell.second.push_back(item);
}

void SpatialIndex::Unfile(uint32_t item) {
  Place& place = mPlaces[item];
  if (!place.cell) return;
  std::vector<uint32_t>& items = place.cell->second;
  mPlaces[items.back()].position = place.position;
  items[place.position] = items.back();
  items.pop_back();
  if (items.empty()) mLevels[place.level].erase(uint64_t{place.cell->first});
  place.cell = nullptr;
}

void SpatialIndex::Search(const Box& area, std::span<const Box> boxes,
                          std::vector<uint32_t>& found) {
  for (const uint32_t item : mChanges) {
    mChanged[item].noted = false;
    File(item, boxes[item]);
  }
  mChanges.clear();

  const BoxTest test(area);
  const auto searchCell = [&](const std::vector<uint32_t>& items) {
    for (const uint32_t item : items) {
      if (test.Touches(boxes[item])) found.push_back(item);
    }
  };
  for (const auto& [level, grid] : mLevels) {
    const double scale = CellsPerUnit(level);
    const int64_t left = CellAt(area.min.x * scale - kOverhang);
    const int64_t right = CellAt(area.max.x * scale + kOverhang);
    const int64_t bottom = CellAt(area.min.y * scale - kOverhang);
    const int64_t top = CellAt(area.max.y * scale + kOverhang);
    if (static_cast<double>(right - left + 1) * static_cast<double>(top - bottom + 1) >
        static_cast<double>(grid.size())) {
      for (const auto& cell : grid) searchCell(cell.second);
      continue;
    }
    for (int64_t column = left; column <= right && bottom <= top; ++column) {
      for (int64_t row = bottom; row <= top; ++row) {
        if (const auto cell = grid.find(CellKey(column, row)); cell != grid.end())
          searchCell(cell->second);
      }
    }
  }
}

}  // namespace tuff
