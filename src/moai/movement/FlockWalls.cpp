#include "moai/movement/FlockWalls.h"

#include <algorithm>
#include <cmath>

namespace tuff {

FlockWalls::FlockWalls(USLuaObject& owner, MOAISolids& solids, std::optional<BodyShape> shape)
    : mGivenShape(shape) {
  mSolids.Set(owner, &solids);
}

void FlockWalls::Begin(const SolidSpace& space, size_t agentCount) {
  if (!mSlider || mVersion != mSolids->GetVersion()) {
    mVersion = mSolids->GetVersion();
    mSpace = &space;
    mShape = mGivenShape.value_or(mSolids->GetSmallShape());
    mSlider.emplace(space, mShape);
    mRooms.clear();
  }
  mRooms.resize(agentCount);
}

Vec2 FlockWalls::Slide(size_t id, const MOAITransform& agent, Vec2 from, Vec2 to, Vec2& velocity) {
  const Point motion = Point(to) - Point(from);
  const double length = glm::length(motion);
  if (!mSlider || !(std::abs(from.x) + std::abs(from.y) + length < kFarthestSolid)) return to;
  // An agent that was touching a wall will probably hit it again, so it does not look far.
  constexpr double kStepsAhead = 32;
  Room& room = mRooms[id];
  const bool wasTouching = room.normal != Vec2(0) && room.depth < length / 16;
  const double sight = length * (wasTouching ? 4 : kStepsAhead) + mShape.GetExtent().x / 16;
  mSlider->SetIgnored(mSolids->FindId(&agent));
  const Point offset(mShape.offset);
  const Slider::Slide slide =
      mSlider->SlideNear(mSlider->Prepare(Point(from) + offset, length + sight), motion);
  if (slide.isWedged) {
    velocity = Vec2(0);
  } else if (slide.lastHit) {
    const Vec2 normal(slide.lastHit->normal);
    velocity -= normal * std::min(glm::dot(velocity, normal), 0.f);
  }
  const Slider::Room found = mSlider->FindRoomNear(slide.end, sight);
  room = {Vec2(slide.end - offset), Vec2(found.normal),
          static_cast<float>(found.radius * found.radius), static_cast<float>(found.depth)};
  return room.center;
}

}  // namespace tuff
