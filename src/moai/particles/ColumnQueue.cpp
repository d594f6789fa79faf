#include "moai/particles/ColumnQueue.h"

#include <cstring>

#include "uslua/USLuaLimits.h"

namespace tuff {

// A column has 50% spare rows, so moving the window back costs two copies for each row added. Its
// length is an odd number of cache lines, so that columns do not evict each other.
size_t ColumnQueue::StrideFor(size_t rows) {
  constexpr size_t kCellsPerLine = 16;
  return (((rows + rows / 2) / kCellsPerLine + 1) | 1U) * kCellsPerLine;
}

void ColumnQueue::Reserve(size_t rows, size_t columns) {
  USCheckAllocation(static_cast<double>(rows), columns * kCellSize);
  ColumnQueue fresh;
  fresh.Reallocate(StrideFor(rows), columns);
  *this = std::move(fresh);
}

bool ColumnQueue::Widen(size_t columns) {
  const size_t firstNew = mColumnCount;
  if (columns <= firstNew) return true;
  if (static_cast<double>(mStride * columns * kCellSize) > kUSMaxAllocation) return false;
  Reallocate(mStride, columns);
  for (size_t column = firstNew; column < columns; ++column) {
    std::memset(GetCell(column, 0), 0, mRowCount * kCellSize);
  }
  return true;
}

void ColumnQueue::Reallocate(size_t stride, size_t columns) {
  auto cells = std::make_unique_for_overwrite<std::byte[]>(stride * columns * kCellSize);
  for (size_t column = 0; column < mColumnCount; ++column) {
    std::memcpy(&cells[column * stride * kCellSize], GetCell(column, 0), mRowCount * kCellSize);
  }
  mCells = std::move(cells);
  mColumnCount = columns;
  mStride = stride;
  mFirstRow = 0;
}

void ColumnQueue::Append(size_t rows) {
  if (mRowCount + rows > mStride) {
    Reallocate(StrideFor(mRowCount + rows), mColumnCount);
  } else if (mFirstRow + mRowCount + rows > mStride) {
    for (size_t column = 0; column < mColumnCount; ++column) {
      std::byte* first = GetCell(column, 0);
      std::memmove(first - mFirstRow * kCellSize, first, mRowCount * kCellSize);
    }
    mFirstRow = 0;
  }
  mRowCount += rows;
}

void ColumnQueue::Erase(std::span<const uint32_t> rows) {
  for (size_t gap = 1; gap <= rows.size(); ++gap) {
    const size_t erased = rows.size() - gap;
    const size_t begin = erased == 0 ? 0 : rows[erased - 1] + 1;
    const size_t kept = rows[erased] - begin;
    for (size_t column = 0; kept != 0 && column < mColumnCount; ++column) {
      std::memmove(GetCell(column, begin + gap), GetCell(column, begin), kept * kCellSize);
    }
  }
  DropOldest(rows.size());
}

}  // namespace tuff
