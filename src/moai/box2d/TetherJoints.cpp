#include "moai/box2d/TetherJoints.h"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_mouse_joint.h>

#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DWorld.h"

namespace box2d = tuff::box2d;

namespace {

// The library clamps each limit against the other, so the lower one is set to 0 first.
void SetDistanceLimits(b2DistanceJoint& joint, float lower, float upper) {
  joint.SetMinLength(0);
  joint.SetMaxLength(upper);
  joint.SetMinLength(lower);
}

template <class Joint>
void BindSpring(USLuaState& state) {
  state.Method(
      "getDampingRatio", "Returns the spring's damping ratio.",
      [](Joint& self) { return self.GetSpring().GetDampingRatio(); }, kUSLuaLeaf);
  state.Method(
      "getFrequency", "Returns the spring's frequency in hertz.",
      [](Joint& self) { return self.GetSpring().GetFrequency(); }, kUSLuaLeaf);
  state.Method(
      "setDampingRatio", "Sets the spring's damping; at 1 it does not overshoot.",
      [](Joint& self, float ratio) { self.GetSpring().SetDampingRatio(ratio); },
      Opt("dampingRatio", 0.f), kUSLuaLeaf);
}

}  // namespace

MOAIBox2DDistanceJoint::MOAIBox2DDistanceJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

USRef<MOAIBox2DDistanceJoint> MOAIBox2DDistanceJoint::Create(
    MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b, float anchorAX, float anchorAY,
    float anchorBX, float anchorBY, float frequency, float dampingRatio, bool collideConnected) {
  const box2d::Units& units = world.GetUnits();
  const box2d::Spring spring(frequency, dampingRatio);
  b2DistanceJointDef definition;
  SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        units.ToPoint("anchor", anchorAX, anchorAY),
                        units.ToPoint("anchor", anchorBX, anchorBY));
  definition.collideConnected = collideConnected;
  auto joint = Make<MOAIBox2DDistanceJoint>(world, definition);
  joint->mSpring = spring;
  joint->UpdateLimits();
  return joint;
}

void MOAIBox2DDistanceJoint::SetFrequency(float frequency) {
  GetSpring().SetFrequency(frequency);
  UpdateLimits();
}

void MOAIBox2DDistanceJoint::SetLength(float length) {
  GetNative<b2DistanceJoint>().SetLength(GetUnits().ToLength("length", length));
  UpdateLimits();
}

void MOAIBox2DDistanceJoint::UpdateLimits() {
  // FLT_MAX would overflow to infinity in the solver.
  constexpr float kOutOfReach = 16 * box2d::kMaxCoordinate;
  auto& native = GetNative<b2DistanceJoint>();
  if (mSpring.IsSoft()) {
    SetDistanceLimits(native, 0, kOutOfReach);
  } else {
    SetDistanceLimits(native, native.GetLength(), native.GetLength());
  }
}

void MOAIBox2DDistanceJoint::PrepareStep() {
  if (!mSpring.IsSoft()) return;
  auto& native = GetNative<b2DistanceJoint>();
  const b2Vec2 anchorA = native.GetAnchorA();
  const b2Vec2 anchorB = native.GetAnchorB();
  b2Vec2 axis = anchorB - anchorA;
  axis.Normalize();
  mSpring.Tune(native, box2d::GetMassAlong(axis, native, anchorA, anchorB));
}

void MOAIBox2DDistanceJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DDistanceJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  BindSpring<Joint>(state);
  state.Method(
      "getLength", "Returns the length at rest.",
      [](Joint& self) {
        return self.GetUnits().FromMeters(self.GetNative<b2DistanceJoint>().GetLength());
      },
      kUSLuaLeaf);
  state.Method<&Joint::SetFrequency>("setFrequency",
                                     "Sets the spring's frequency in hertz; 0 is rigid.",
                                     Opt("frequency", 0.f), kUSLuaLeaf);
  state.Method<&Joint::SetLength>("setLength", "Sets the length at rest.", Opt("length", 0.f),
                                  kUSLuaLeaf);
}

MOAIBox2DRopeJoint::MOAIBox2DRopeJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

USRef<MOAIBox2DRopeJoint> MOAIBox2DRopeJoint::Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                                     MOAIBox2DBody& b, float maxLength,
                                                     float anchorAX, float anchorAY, float anchorBX,
                                                     float anchorBY, bool collideConnected) {
  const box2d::Units& units = world.GetUnits();
  b2DistanceJointDef definition;
  SetBodies(definition, world, a, b);
  definition.localAnchorA = units.ToPoint("anchor", anchorAX, anchorAY);
  definition.localAnchorB = units.ToPoint("anchor", anchorBX, anchorBY);
  definition.maxLength = units.ToLength("length", maxLength);
  definition.collideConnected = collideConnected;
  auto joint = Make<MOAIBox2DRopeJoint>(world, definition);
  joint->mMaxMeters = definition.maxLength;
  return joint;
}

int MOAIBox2DRopeJoint::GetLimitState() const {
  constexpr int kSlack = 0;
  constexpr int kStretched = 2;
  const float length = GetNative<b2DistanceJoint>().GetCurrentLength();
  return length > mMaxMeters - b2_linearSlop ? kStretched : kSlack;
}

void MOAIBox2DRopeJoint::SetMaxLength(float maxLength) {
  mMaxMeters = GetUnits().ToLength("length", maxLength);
  UpdateLimits();
}

void MOAIBox2DRopeJoint::UpdateLimits() {
  auto& native = GetNative<b2DistanceJoint>();
  native.SetLength(mMaxMeters);  // This also clears the stored impulse.
  SetDistanceLimits(native, 0, mMaxMeters);
}

void MOAIBox2DRopeJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DRopeJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  state.Method<&Joint::GetLimitState>("getLimitState", "Returns 0 when slack and 2 when taut.");
  state.Method(
      "getMaxLength", "Returns the rope's length.",
      [](Joint& self) { return self.GetUnits().FromMeters(self.mMaxMeters); }, kUSLuaLeaf);
  state.Method<&Joint::SetMaxLength>("setMaxLength", "Sets the rope's length.",
                                     Opt("maxLength", 0.f), kUSLuaLeaf);
}

MOAIBox2DMouseJoint::MOAIBox2DMouseJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

USRef<MOAIBox2DMouseJoint> MOAIBox2DMouseJoint::Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                                       MOAIBox2DBody& b, float targetX,
                                                       float targetY, float maxForce,
                                                       float frequency, float dampingRatio) {
  const box2d::Spring spring(frequency, dampingRatio);
  b2MouseJointDef definition;
  SetBodies(definition, world, a, b);
  if (definition.bodyB->GetType() != b2_dynamicBody) USRefuse("body B must be dynamic");
  definition.target = world.GetUnits().ToPoint("target", targetX, targetY);
  definition.maxForce = world.GetUnits().ToMaxForce(maxForce);
  auto joint = Make<MOAIBox2DMouseJoint>(world, definition);
  joint->mSpring = spring;
  return joint;
}

void MOAIBox2DMouseJoint::SetTarget(float x, float y) {
  auto& native = GetNative<b2MouseJoint>();
  native.SetTarget(GetUnits().ToPoint("target", x, y));
  native.GetBodyB()->SetAwake(true);
}

void MOAIBox2DMouseJoint::PrepareStep() {
  auto& native = GetNative<b2MouseJoint>();
  mSpring.Tune(native, native.GetBodyB()->GetMass());
}

void MOAIBox2DMouseJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DMouseJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  BindSpring<Joint>(state);
  state.Method(
      "getMaxForce", "Returns the most that it pulls with.",
      [](Joint& self) {
        return self.GetUnits().FromMeters(self.GetNative<b2MouseJoint>().GetMaxForce());
      },
      kUSLuaLeaf);
  state.Method(
      "getTarget", "Returns the point that it pulls towards.",
      [](Joint& self) {
        return self.GetUnits().FromMeters(self.GetNative<b2MouseJoint>().GetTarget());
      },
      kUSLuaLeaf);
  state.Method(
      "setFrequency", "Sets the spring's frequency in hertz.",
      [](Joint& self, float frequency) { self.GetSpring().SetFrequency(frequency); },
      Opt("frequency", 0.f), kUSLuaLeaf);
  state.Method(
      "setMaxForce", "Sets the most that it pulls with.",
      [](Joint& self, float force) {
        self.GetNative<b2MouseJoint>().SetMaxForce(self.GetUnits().ToMaxForce(force));
      },
      Opt("maxForce", 0.f), kUSLuaLeaf);
  state.Method<&Joint::SetTarget>("setTarget", "Moves the target, and wakes the body.",
                                  Opt("x", 0.f), Opt("y", 0.f), kUSLuaLeaf);
}
