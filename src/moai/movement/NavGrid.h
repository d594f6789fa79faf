#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "moai/movement/Slider.h"

namespace tuff {

// The cells of a tile grid, which a NavGrid's cells line up with.
struct Tiling {
  Vec2 origin{0};
  float size = 0;
  // True if a body that can pass a gap can also pass along the cells' centres.
  bool isExact = true;
};

// Where a body of one shape can go among fixed solids: a lattice with a node for each cell, at a
// point of the cell where the body fits. Nodes and their links are worked out when a search first
// reaches them, so a large level costs only what is walked.
class NavGrid {
 public:
  struct Node {
    Vec2 point{0};
    uint8_t links = 0;  // A bit for each of kSteps.
    bool isKnown : 1 = false;
    bool isLinked : 1 = false;
    bool isBlocked : 1 = false;
    bool isOpen : 1 = false;  // The body fits everywhere in the cell.
    bool isCut : 1 = false;   // From part of the cell, the body cannot go straight to the node.
  };

  // The first four are along the axes, and each step's opposite is at its index ^ 1.
  static constexpr std::array<std::array<int, 2>, 8> kSteps{
      {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

  // The space must outlive the grid, and its fixed edges must not change.
  NavGrid(const SolidSpace& space, const BodyShape& shape, Tiling tiling);

  size_t GetNodeCount() const { return mNodes.size(); }
  uint32_t GetColumnCount() const { return mColumns; }
  float GetCellSize() const { return mCellSize; }
  // Beyond the lattice, this gives the nearest cell of its border, which is always open.
  uint32_t FindCell(Vec2 point) const {
    const Float4 place = (Float4{point.x, point.y} - Float4{mOrigin.x, mOrigin.y}) * mCellsPerUnit;
    // With the operands in this order, a NaN gives 0.
    const Int4 cell = __builtin_convertvector(Min(Max(place, Float4{}), mLastCell), Int4);
    return static_cast<uint32_t>(cell[1]) * mColumns + static_cast<uint32_t>(cell[0]);
  }
  uint32_t Follow(uint32_t cell, size_t step) const { return cell + mStrides[step]; }
  const Node& GetNode(uint32_t cell);
  const Node& GetLinkedNode(uint32_t cell) {
    if (!mNodes[cell].isLinked) Link(cell);
    return mNodes[cell];
  }
  // The cells round a point whose nodes are not blocked, its own first.
  std::vector<uint32_t> ListCellsRound(Vec2 point);
  // Those of them that the body can go straight to.
  std::vector<uint32_t> ListEntries(Point point);
  bool CanSee(Point from, Point to) { return !mRay.Cast(from, to - from); }
  bool CanGo(Point from, Point to) { return !mBody.Cast(from, to - from); }
  Point Settle(Point point) { return mBody.Settle(point); }

  // Returns the corners of a short way, with both ends, or nothing if there is none.
  std::optional<std::vector<Point>> FindPath(Point start, Point goal);

 private:
  struct Visit {
    float cost;
    uint32_t parent;
  };

  bool HasNeighbour(uint32_t cell, size_t step) const;
  Point FindRoomiestPoint(Point center) const;
  bool IsCut(Point center, Point node) const;
  void Link(uint32_t cell);
  // Returns the cells from the start's to the goal's, or none.
  std::vector<uint32_t> Search(Point start, Point goal);

  const SolidSpace& mSpace;
  Slider mBody;
  Slider mRay;
  Vec2 mOrigin{0};
  Float4 mLastCell{};
  float mCellSize;
  float mCellsPerUnit = 1;
  bool mIsExact;
  uint32_t mColumns = 0;
  uint32_t mRows = 0;
  std::array<uint32_t, 8> mStrides{};
  std::vector<Node> mNodes;
  // The working memory of Search.
  std::vector<Visit> mVisits;
  std::vector<uint32_t> mVisited;
};

}  // namespace tuff
