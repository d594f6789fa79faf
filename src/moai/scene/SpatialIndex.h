#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/core/Simd.h"

namespace tuff {

// Tests many boxes against one, with no branch for each side.
class BoxTest {
 public:
  explicit BoxTest(const Box& area)
      : mMostAtStart{area.max.x, area.max.y, area.max.z, INFINITY},
        mLeastAtEnd{-INFINITY, area.min.x, area.min.y, area.min.z} {}

  // A box starts with min.xyz, max.x and ends with min.z, max.xyz: two loads cover it.
  bool Touches(const Box& box) const {
    return LaneBits((LoadFloats(&box.min.x) <= mMostAtStart) &
                    (LoadFloats(&box.min.z) >= mLeastAtEnd)) == 0b1111;
  }

 private:
  Float4 mMostAtStart;
  Float4 mLeastAtEnd;
};

// Finds the boxes near a rectangle in x and y. A box lies in the one cell that holds its centre, in
// a hashed grid whose cells are several times its size, so it needs no world size or tuning.
//
// Changes are queued, and applied at the next search. A scene that is never searched, because
// all of it is in view, pays nothing for moving.
class TUFF_API SpatialIndex {
 public:
  // Items are numbered as the caller's boxes are. One whose box is not finite is in no cell.
  void Append();
  void NoteChange(uint32_t item) {
    if (!mChanged[item].noted) [[unlikely]]
      AddChange(item);
  }
  // Drops the items that are not `kept`, a rising list, and numbers the rest from 0.
  void Compact(std::span<const uint32_t> kept);

  // Appends the items whose boxes touch `area`, in no order.
  void Search(const Box& area, std::span<const Box> boxes, std::vector<uint32_t>& found);

 private:
  using Grid = std::unordered_map<uint64_t, std::vector<uint32_t>>;

  struct Place {
    Grid::value_type* cell = nullptr;
    uint32_t position = 0;
    int level = 0;
  };

  // This type avoids std::vector<bool>, which is slower to test.
  struct Flag {
    bool noted = false;
  };

  void AddChange(uint32_t item);
  void File(uint32_t item, const Box& box);
  void Unfile(uint32_t item);

  std::map<int, Grid> mLevels;  // By the cell size's power of two.
  std::vector<Place> mPlaces;
  std::vector<Flag> mChanged;
  std::vector<uint32_t> mChanges;
};

}  // namespace tuff
