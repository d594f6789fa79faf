#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "moai/movement/NavGrid.h"

namespace tuff {

// The way to one goal from everywhere on a NavGrid.
//
// Distances spread from the goal by fast marching, which unlike a search along the eight steps
// gives straight ways at any angle. The march goes on only until it reaches the cell that is asked
// about, so its cost follows the farthest agent and not the size of the level.
class FlowMap {
 public:
  // Starts again only if the grid is another, or the goal has left its cell.
  void SetGoal(const std::shared_ptr<NavGrid>& grid, Vec2 goal);

  // Returns a vector of any length, or zero if there is no way.
  Vec2 FindHeading(Vec2 point) {
    const Cell& cell = mCells[mGrid->FindCell(point)];
    if (cell.guide > Guide::Goal) [[unlikely]]
      return WorkOutHeading(point);
    // Arithmetic chooses between the two, as agents come in no order that a branch could predict.
    return cell.aim + mGoal * static_cast<float>(cell.guide) - point;
  }
  std::optional<float> FindDistance(Vec2 point);

 private:
  // What an agent in a cell heads for.
  enum class Guide : uint8_t { Aim, Goal, NodeInSight, Unknown };

  struct Cell {
    bool IsReached() const { return guide != Guide::Unknown; }

    Vec2 aim{0};            // Zero if the guide is the goal.
    float cost = INFINITY;  // In cells.
    Guide guide = Guide::Unknown;
    bool seesGoal = false;
  };

  void Restart(std::vector<uint32_t> seeds);
  void Offer(uint32_t cell, float cost);
  bool MarchTo(uint32_t cell);
  void Spread(uint32_t cell);
  void ChooseGuide(uint32_t cell);
  bool SeesGoal(uint32_t cell, unsigned links) const;
  // Infinite unless the step is a link to a cell that has been reached.
  float GetCostAfter(uint32_t cell, unsigned links, size_t step) const;
  // The cell whose node an agent goes by.
  std::optional<uint32_t> FindGuidingCell(Vec2 point);
  Vec2 WorkOutHeading(Vec2 point);

  std::shared_ptr<NavGrid> mGrid;
  Vec2 mGoal{0};
  std::vector<uint32_t> mSeeds;
  std::vector<Cell> mCells;
  std::vector<uint32_t> mOffered;
  // The front of the march, sorted by cost to the nearest half cell. No step is as long as the
  // ring.
  std::array<std::vector<uint32_t>, 4> mFront;
  uint32_t mHalfCells = 0;
  size_t mNextInFront = 0;
};

}  // namespace tuff
