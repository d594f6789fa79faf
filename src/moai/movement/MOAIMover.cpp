#include "moai/movement/MOAIMover.h"

#include <cmath>
#include <utility>

using tuff::Hit;
using tuff::Point;
using tuff::Slider;
using tuff::Vec2;

MOAIMover::MOAIMover() { RTTI_SINGLE(MOAINode) }

USRef<MOAIMover> MOAIMover::Create(MOAISolids& solids, MOAITransform& prop,
                                   const tuff::BodyShape& shape, float maxSlope) {
  constexpr float kSteepest = 80;
  if (maxSlope > kSteepest)
    USRefuse<"mover.slope", "maxSlope must be at most {}, got {}">(kSteepest, maxSlope);
  USRef<MOAIMover> mover = USNew<MOAIMover>();
  mover->mSolids.Set(*mover, &solids);
  mover->mProp.Set(*mover, &prop);
  mover->mShape = shape;
  // A slope of exactly that angle is a floor, however it was rounded.
  mover->mLeastRise = tuff::SinCosDegrees(maxSlope).cos - 1e-4;
  return mover;
}

Point MOAIMover::MeasureCarry() const {
  const std::optional<tuff::Affine3D> inverse = mPlatformPose.Inverse();
  if (!mPlatform || !inverse) return Point(0);
  const Vec2 place = inverse->TransformPoint(mRest);
  const Point carry = Point(mPlatform->GetLocalToWorldMtx().TransformPoint(place)) -
                      Point(mPlatformPose.TransformPoint(place));
  return glm::length(carry) < tuff::kFarthestSolid ? carry : Point(0);
}

void MOAIMover::Ride(MOAITransformBase* platform) {
  if (platform) mPlatformPose = platform->GetLocalToWorldMtx();
  if (platform == mPlatform.Get()) return;
  if (mPlatform) ClearNodeLink(*mPlatform);
  mPlatform = platform;
  if (!platform) return mProp->ClearNodeLink(*this);
  SetNodeLink(*platform);
  mProp->SetNodeLink(*this);
}

void MOAIMover::Show(Point location) {
  mShown = Vec2(location);
  if (!IsWhereItWasLeft()) mProp->SetLoc(mShown.x, mShown.y, mProp->GetLoc().z);
}

// Walls are left to the next Move, which makes this part of the way again.
void MOAIMover::OnDepNodeUpdate() {
  if (mProp && mPlatform && IsWhereItWasLeft()) Show(Point(mRest) + MeasureCarry());
}

Point MOAIMover::Move(double vx, double vy, double seconds) {
  Point velocity(vx, vy);
  const Point motion = velocity * seconds;
  tuff::RequireWithinReach("the motion", motion);
  if (seconds < 0) USRefuse<"mover.time", "the time must not be negative, got {}">(seconds);
  if (!mSolids || !mProp) return velocity;
  const tuff::SolidSpace& space = mSolids->Refresh();
  const uint32_t ownId = mSolids->FindId(mProp);
  const Slider::Footing footing{mSolids->GetUp(), mLeastRise};
  const Point up(0, footing.up);
  const bool goesOn = IsWhereItWasLeft();
  Point center(goesOn ? mRest : Vec2(mProp->GetLoc()));
  tuff::RequireWithinReach("the location", center);
  center += Point(mShape.offset);

  Slider slider(space, mShape, {.solid = ownId});
  if (const Point carry = goesOn && mFloor ? MeasureCarry() : Point(0); carry != Point(0)) {
    // The platform has moved already, so only the other solids can hold the prop back.
    Slider rider(space, mShape, {.solid = ownId, .platform = mFloor->solid});
    rider.Gather(center, glm::length(carry));
    center = rider.SlideNear(center, carry).end;
  }
  Point nudged = center;
  mIsSqueezed = !slider.Fits(center) && !slider.Nudge(nudged);

  // A floor can turn each unit of the motion into this many, and it is sought as far below.
  const double stretch = 1 / mLeastRise;
  const double touch = 3 * slider.GetSkin();
  center = slider.Prepare(center, (2 * glm::length(motion) + touch) * stretch);
  const Slider::Slide slide = slider.SlideNear(center, motion, &footing);
  const double across = std::abs(slide.end.x - center.x);
  center = slide.end;

  // A body that walks down a slope or over a crest stays on the ground.
  const bool isRising = velocity.y * footing.up > 0;
  const bool sticks = !isRising && ((goesOn && mFloor) || slide.hasHitFloor);
  const double steepest = std::sqrt(stretch * stretch - 1);
  const Point fall = -up * (touch * stretch / 2 + (sticks ? across * steepest : 0));
  mFloor.reset();
  if (const std::optional<Hit> hit = isRising ? std::nullopt : slider.CastNear(center, fall)) {
    if (footing.IsFloor(hit->normal)) {
      center += fall * slider.FindStop(fall, *hit);
      mFloor = Contact{Vec2(hit->normal + 0.0), hit->solid};
    } else if (slide.isWedged) {
      mFloor = Contact{Vec2(up), hit->solid};
    }
  }
  const auto probe = [&](Point way, bool wantsWall) -> Side {
    const std::optional<Hit> hit = slider.CastNear(center, way * touch);
    const bool isWall = hit && std::abs(hit->normal.y) < mLeastRise;
    return hit && isWall == wantsWall ? Side(Contact{Vec2(hit->normal + 0.0), hit->solid})
                                      : std::nullopt;
  };
  mCeiling = probe(up, false);
  const Point ahead(velocity.x < 0 ? -1 : 1, 0);
  mWall = probe(ahead, true);
  if (mWall) {
    velocity.x = 0;
  } else {
    mWall = probe(-ahead, true);
  }
  if (mFloor || (isRising && (mCeiling || slide.isWedged))) velocity.y = 0;

  Show(center - Point(mShape.offset));
  mRest = mShown;
  Ride(mFloor ? mSolids->FindProp(mFloor->solid) : nullptr);
  return velocity;
}

// A body that has sunk past its skin is one that a one-way solid lets pass.
bool MOAIMover::DropThrough() {
  if (!mSolids || !mProp || !mFloor) return false;
  const tuff::SolidSpace& space = mSolids->Refresh();
  const Point location(mProp->GetLoc());
  tuff::RequireWithinReach("the location", location);
  const Point center = location + Point(mShape.offset);
  const uint32_t ownId = mSolids->FindId(mProp);
  Slider slider(space, mShape, {.solid = ownId, .oneWay = true});
  slider.Gather(center, 0);
  float lift = 0;
  for (const tuff::SolidSpace::Piece& piece : space.pieces) {
    if (mFloor && piece.solid == mFloor->solid && !piece.edges.empty()) lift = piece.edges[0].lift;
  }
  const Point drop(0, -mSolids->GetUp() * (4 * slider.GetSkin() / mLeastRise + 2 * lift));
  if (slider.Cast(center, drop)) return false;
  mFloor.reset();
  Ride(nullptr);
  Show(location + drop);
  mRest = mShown;
  return true;
}

bool MOAIMover::SetShape(const tuff::BodyShape& shape) {
  if (!mSolids || !mProp) return false;
  const tuff::SolidSpace& space = mSolids->Refresh();
  const Point location(mProp->GetLoc());
  tuff::RequireWithinReach("the location", location);
  Slider slider(space, shape, {.solid = mSolids->FindId(mProp), .oneWay = true});
  if (!slider.Fits(location + Point(shape.offset))) return false;
  mShape = shape;
  return true;
}

void MOAIMover::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.RefuseNew();
}

template <MOAIMover::Side MOAIMover::*kSide>
void MOAIMover::BindSide(USLuaState& state, const char* test, const char* testDoc,
                         const char* getter, const char* getterDoc) {
  state.Method(test, testDoc, [](const MOAIMover& self) { return (self.*kSide).has_value(); });
  state.Method(getter, getterDoc, [](MOAIMover& self) {
    const Side& side = self.*kSide;
    return side && self.mSolids
               ? std::optional(std::pair(side->normal, self.mSolids->FindProp(side->solid)))
               : std::nullopt;
  });
}

void MOAIMover::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  state.Method<&MOAIMover::DropThrough>(
      "dropThrough", "Falls through the floor if that is one-way, and returns whether it was.");
  state.Method<&MOAIMover::Move>(
      "move", "Moves the prop at a velocity for a time, and returns the velocity that is left.",
      "vx", "vy", "seconds");
  state.Method("isSqueezed", "Returns whether the last move found no room, and put it elsewhere.",
               [](const MOAIMover& self) { return self.mIsSqueezed; });
  BindSide<&MOAIMover::mCeiling>(state, "isOnCeiling", "Returns whether its top touches a ceiling.",
                                 "getCeiling", "Returns the ceiling's normal and prop, if any.");
  BindSide<&MOAIMover::mFloor>(state, "isOnFloor", "Returns whether it stands on a floor.",
                               "getFloor", "Returns the floor's normal and prop, if any.");
  BindSide<&MOAIMover::mWall>(state, "isOnWall", "Returns whether either side touches a wall.",
                              "getWall", "Returns the wall's normal and prop, if any.");
}
