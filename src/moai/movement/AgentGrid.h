#pragma once

#include <span>
#include <vector>

#include "moai/core/Simd.h"

namespace tuff {

// Agents sorted into square cells as wide as the search radius, so that all within it lie in a
// block of three by three. The grid wraps round, which bounds its size however far the agents
// spread. Cells of a row are adjacent in memory, so a block is usually three runs of agents.
class TUFF_API AgentGrid {
 public:
  struct Run {
    uint32_t begin;
    uint32_t end;
  };
  struct Block {
    std::array<Run, 6> runs;
    size_t count;
    const Run* begin() const { return runs.data(); }
    const Run* end() const { return runs.data() + count; }
  };

  // Each motion is x, y, vx, vy. An agent whose x is NaN is left out.
  void Build(std::span<const Float4> motions, float radius);

  // The agents in cell order, with three spare motions after the last; an id is an index into what
  // Build was given.
  const Float4* GetMotions() const { return mMotions.data(); }
  const std::vector<uint32_t>& GetIds() const { return mIds; }
  float GetRadius() const { return mRadius; }

  uint32_t GetCellOf(Float4 motion) const;
  Run GetRun(uint32_t cell) const { return {mCellStarts[cell], mCellStarts[cell + 1]}; }
  uint32_t GetCellCount() const { return mColumns * mRows; }
  Block GetBlockRound(uint32_t cell) const;

  // Replaces `found` with the positions, in cell order, of the agents within the radius.
  void FindNear(Float4 motion, std::vector<uint32_t>& found) const;

 private:
  void ChooseSize(std::span<const Float4> motions);

  std::vector<Float4> mMotions;
  std::vector<uint32_t> mIds;
  std::vector<uint32_t> mCells;
  std::vector<uint32_t> mCellStarts;
  float mRadius = 1;
  float mCellsPerUnit = 1;
  uint32_t mColumns = 0;  // Both are powers of two, and at least 4.
  uint32_t mRows = 0;
};

inline uint32_t AgentGrid::GetCellOf(Float4 motion) const {
  // Agents beyond this limit share the last cell. That is slower, but misses no neighbour.
  constexpr float kFarthest = 1e9f;
  const Float4 scaled =
      Min(Max(motion * mCellsPerUnit, Float4{} - kFarthest), Float4{} + kFarthest);
  Int4 cell = __builtin_convertvector(scaled, Int4);
  cell += __builtin_convertvector(cell, Float4) > scaled;  // Rounds down: true is -1.
  return (static_cast<uint32_t>(cell[1]) & (mRows - 1)) * mColumns +
         (static_cast<uint32_t>(cell[0]) & (mColumns - 1));
}

inline AgentGrid::Block AgentGrid::GetBlockRound(uint32_t cell) const {
  const uint32_t column = cell & (mColumns - 1);
  const uint32_t left = (column - 1) & (mColumns - 1);
  const uint32_t right = (column + 1) & (mColumns - 1);
  Block block;  // NOLINT(*-member-init): filled as far as it is read
  block.count = 0;
  for (uint32_t row = 0; row < 3; ++row) {
    const uint32_t* starts =
        &mCellStarts[(cell - column + (row - 1) * mColumns) & (GetCellCount() - 1)];
    if (left < right) {
      block.runs[block.count++] = {starts[left], starts[right + 1]};
    } else {
      block.runs[block.count++] = {starts[left], starts[mColumns]};
      block.runs[block.count++] = {starts[0], starts[right + 1]};
    }
  }
  return block;
}

}  // namespace tuff
