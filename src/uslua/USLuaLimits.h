#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "uslua/USLuaLog.h"

// The most memory that one call may ask for.
constexpr double kUSMaxAllocation = 1U << 30U;

// Whether a script's number may stand for a number of items.
inline bool USIsCount(double number) { return number > -1 && number <= kUSMaxAllocation; }

// Refuses the call if `count` items of `itemSize` bytes are too many. The count is a double so that
// a product of sizes cannot overflow.
inline void USCheckAllocation(double count, size_t itemSize) {
  if (!(count >= 0 && count * static_cast<double>(itemSize) <= kUSMaxAllocation)) {
    USRefuse<"memory.sizeLimit", "a size of {} is not within the limit of 1 GiB">(count);
  }
}

// What every `reserve` method does: discards the items and makes `count` default ones.
template <class Vector>
void USReserve(Vector& items, size_t count) {
  USCheckAllocation(static_cast<double>(count), sizeof(typename Vector::value_type));
  items = Vector(count);
}

// The item that a script's `slot` names, counting from 1. Refuses the call if there is none.
template <class Vector>
auto& USSlot(Vector& items, int64_t slot) {
  if (items.empty())
    USRefuse<"index.nothingReserved", "index {}: nothing is reserved", USLogId::IndexNoReserved>(
        slot);
  if (slot < 1 || std::cmp_greater(slot, items.size())) {
    USRefuse<"index.outOfRange", "index {} is outside 1 to {}", USLogId::IndexOutOfRange>(
        slot, items.size());
  }
  return items[static_cast<size_t>(slot - 1)];
}
