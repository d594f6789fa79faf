#include "moai/movement/AgentGrid.h"

#include <cfloat>

namespace tuff {

void AgentGrid::ChooseSize(std::span<const Float4> motions) {
  Float4 low = Float4{} + FLT_MAX;
  Float4 high = -low;
  for (const Float4 motion : motions) {
    low = Min(motion, low);  // With the operands in this order, a NaN is ignored.
    high = Max(motion, high);
  }
  constexpr float kLongestSide = 1U << 15U;
  const auto side = [&](int axis) {
    const float cells = (high[axis] - low[axis]) * mCellsPerUnit + 2;
    return std::bit_ceil(static_cast<uint32_t>(cells > 4 ? std::min(cells, kLongestSide) : 4));
  };
  mColumns = side(0);
  mRows = side(1);
  while (GetCellCount() > std::max<size_t>(64, 2 * motions.size())) {
    (mColumns > mRows ? mColumns : mRows) /= 2;
  }
}

// A counting sort, which is stable, so that results do not depend on anything but the agents'
// order.
void AgentGrid::Build(std::span<const Float4> motions, float radius) {
  mRadius = radius;
  mCellsPerUnit = 1 / radius;
  ChooseSize(motions);
  const uint32_t leftOut = GetCellCount();
  mCells.resize(motions.size());
  // Counts are stored at cell + 2. After the prefix sum and the placing, [cell] is the cell's
  // start.
  mCellStarts.assign(leftOut + 3, 0);
  for (size_t id = 0; id < motions.size(); ++id) {
    mCells[id] = std::isnan(motions[id][0]) ? leftOut : GetCellOf(motions[id]);
    ++mCellStarts[mCells[id] + 2];
  }
  uint32_t total = 0;
  for (uint32_t& start : mCellStarts) start = total += start;
  mMotions.resize(motions.size() + 3);
  mIds.resize(motions.size());
  for (size_t id = 0; id < motions.size(); ++id) {
    const uint32_t position = mCellStarts[mCells[id] + 1]++;
    mMotions[position] = motions[id];
    mIds[position] = static_cast<uint32_t>(id);
  }
  mIds.resize(mCellStarts[leftOut]);
}

void AgentGrid::FindNear(Float4 motion, std::vector<uint32_t>& found) const {
  const Block block = GetBlockRound(GetCellOf(motion));
  size_t count = 0;
  for (const Run run : block) count += run.end - run.begin;
  found.resize(count);
  count = 0;
  const float limit = mRadius * mRadius;
  for (const Run run : block) {
    for (uint32_t position = run.begin; position < run.end; ++position) {
      const Float4 offset = mMotions[position] - motion;
      const Float4 squares = offset * offset;
      // This is branchless, as a branch would be mispredicted a third of the time.
      found[count] = position;
      count += squares[0] + squares[1] < limit ? 1 : 0;
    }
  }
  found.resize(count);
}

}  // namespace tuff
