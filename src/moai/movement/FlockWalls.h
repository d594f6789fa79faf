#pragma once

#include <optional>
#include <vector>

#include "moai/core/Simd.h"
#include "moai/movement/MOAISolids.h"

namespace tuff {

// Keeps a flock's agents out of solids. Each agent remembers a Slider::Room in which it is clear of
// all fixed edges, and looks at those again only when it leaves that.
class FlockWalls {
 public:
  FlockWalls(USLuaObject& owner, MOAISolids& solids, std::optional<BodyShape> shape);

  MOAISolids* GetSolids() const { return mSolids; }
  // Call it once a step, straight after the solids' Refresh.
  void Begin(const SolidSpace& space, size_t agentCount);

  // Returns where the agent ends, and takes from its velocity what walls have stopped.
  Vec2 Move(size_t id, const MOAITransform& agent, Vec2 from, Vec2 to, Vec2& velocity) {
    const Room& room = mRooms[id];
    const bool isClear = room.Holds(from, to) && !IsNearProp(from, to);
    return isClear ? to : Slide(id, agent, from, to, velocity);
  }

 private:
  struct Room {
    bool Holds(Vec2 from, Vec2 to) const {
      const Float4 offsets =
          Float4{from.x, from.y, to.x, to.y} - Float4{center.x, center.y, center.x, center.y};
      const Float4 squares = offsets * offsets;
      const Float4 sinking = offsets * Float4{-normal.x, -normal.y, -normal.x, -normal.y};
      const Float4 sums = __builtin_shufflevector(squares, sinking, 0, 2, 4, 6) +
                          __builtin_shufflevector(squares, sinking, 1, 3, 5, 7);
      return LaneBits(sums < Float4{squaredRadius, squaredRadius, depth, depth}) == 0b1111;
    }

    Vec2 center{0};
    Vec2 normal{0};
    float squaredRadius = 0;
    float depth = 0;
  };

  bool IsNearProp(Vec2 from, Vec2 to) const {
    return !mSpace->pieces.empty() &&
           mSpace->HasPieceNear(AreaRound(Point(from + mShape.offset),
                                          Point(glm::abs(to - from) + mShape.GetExtent())));
  }
  Vec2 Slide(size_t id, const MOAITransform& agent, Vec2 from, Vec2 to, Vec2& velocity);

  USLuaMember<MOAISolids> mSolids;
  std::optional<BodyShape> mGivenShape;
  BodyShape mShape;
  const SolidSpace* mSpace = nullptr;
  std::optional<Slider> mSlider;
  uint64_t mVersion = 0;
  std::vector<Room> mRooms;  // By id. A room stays true for whichever agent has the id next.
};

}  // namespace tuff
