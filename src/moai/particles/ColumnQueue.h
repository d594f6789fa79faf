#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "platform/Export.h"

namespace tuff {

// A table of four-byte cells, stored by column, whose rows are kept oldest first.
//
// The rows are a sliding window over longer columns, which is moved back when it reaches their end,
// so dropping the oldest is free and, unlike in a ring, every column is one array.
class TUFF_API ColumnQueue {
 public:
  // Empties the table and makes room for `rows`. Refuses the call if that is too much memory.
  void Reserve(size_t rows, size_t columns);
  // Adds zeroed columns until there are `columns`. False if that is too much memory.
  bool Widen(size_t columns);

  size_t GetRowCount() const { return mRowCount; }
  size_t GetColumnCount() const { return mColumnCount; }
  // Returns a column, starting at the oldest row. It is valid until the table changes.
  template <class Cell = float>
  Cell* GetColumn(size_t column) const {
    static_assert(sizeof(Cell) == kCellSize);
    return reinterpret_cast<Cell*>(GetCell(column, 0));
  }
  // The distance between columns, in cells.
  size_t GetStride() const { return mStride; }

  // The new rows are not initialised.
  void Append(size_t rows);
  void DropOldest(size_t rows) {
    mFirstRow += rows;
    mRowCount -= rows;
  }
  void DropNewest(size_t rows) { mRowCount -= rows; }
  // `rows` is in rising order. Only rows older than the last of them move.
  void Erase(std::span<const uint32_t> rows);
  void Clear() { mFirstRow = mRowCount = 0; }

 private:
  static constexpr size_t kCellSize = 4;

  static size_t StrideFor(size_t rows);
  std::byte* GetCell(size_t column, size_t row) const {
    return mCells.get() + (column * mStride + mFirstRow + row) * kCellSize;
  }
  void Reallocate(size_t stride, size_t columns);

  std::unique_ptr<std::byte[]> mCells;
  size_t mColumnCount = 0;
  size_t mStride = 0;
  size_t mFirstRow = 0;
  size_t mRowCount = 0;
};

}  // namespace tuff
