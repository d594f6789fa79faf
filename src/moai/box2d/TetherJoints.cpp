// The joints that pull one point towards another.

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_mouse_joint.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;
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

// A rod, or a spring.
class MOAIBox2DDistanceJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DDistanceJoint)

 public:
  MOAIBox2DDistanceJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DDistanceJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                              MOAIBox2DBody& b, float anchorAX, float anchorAY,
                                              float anchorBX, float anchorBY, float frequency,
                                              float dampingRatio, bool collideConnected) {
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

  void SetFrequency(float frequency) {
    GetSpring().SetFrequency(frequency);
    UpdateLimits();
  }

  void SetLength(float length) {
    GetNative<b2DistanceJoint>().SetLength(GetUnits().ToLength("length", length));
    UpdateLimits();
  }

  void PrepareStep() override {
    if (!mSpring.IsSoft()) return;
    auto& native = GetNative<b2DistanceJoint>();
    const b2Vec2 anchorA = native.GetAnchorA();
    const b2Vec2 anchorB = native.GetAnchorB();
    b2Vec2 axis = anchorB - anchorA;
    axis.Normalize();
    mSpring.Tune(native, box2d::GetMassAlong(axis, native, anchorA, anchorB));
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DDistanceJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindSpring<Joint>(state);
    BindGetter<Joint, &b2DistanceJoint::GetLength, Length>(state, "getLength",
                                                           "Returns the length at rest.");
    state.Method<&Joint::SetFrequency>("setFrequency",
                                       "Sets the spring's frequency in hertz; 0 is rigid.",
                                       Opt("frequency", 0.f), kUSLuaLeaf);
    state.Method<&Joint::SetLength>("setLength", "Sets the length at rest.", Opt("length", 0.f),
                                    kUSLuaLeaf);
  }

  void ForgetLimitImpulses() override { UpdateLimits(); }

 private:
  void UpdateLimits() {
    // FLT_MAX would overflow to infinity in the solver.
    constexpr float kOutOfReach = 16 * box2d::kMaxCoordinate;
    auto& native = GetNative<b2DistanceJoint>();
    if (mSpring.IsSoft()) {
      SetDistanceLimits(native, 0, kOutOfReach);
    } else {
      SetDistanceLimits(native, native.GetLength(), native.GetLength());
    }
  }
};

// A rope, made of a Box2D distance joint that has only an upper limit.
class MOAIBox2DRopeJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DRopeJoint)

 public:
  MOAIBox2DRopeJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DRopeJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b,
                                          float maxLength, float anchorAX, float anchorAY,
                                          float anchorBX, float anchorBY, bool collideConnected) {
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

  int GetLimitState() const {
    constexpr int kSlack = 0;
    constexpr int kStretched = 2;
    const float length = GetNative<b2DistanceJoint>().GetCurrentLength();
    return length > mMaxMeters - b2_linearSlop ? kStretched : kSlack;
  }

  void SetMaxLength(float maxLength) {
    mMaxMeters = GetUnits().ToLength("length", maxLength);
    UpdateLimits();
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DRopeJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    state.Method<&Joint::GetLimitState>("getLimitState", "Returns 0 when slack and 2 when taut.");
    state.Method(
        "getMaxLength", "Returns the rope's length.",
        [](Joint& self) { return self.GetUnits().FromMeters(self.mMaxMeters); }, kUSLuaLeaf);
    state.Method<&Joint::SetMaxLength>("setMaxLength", "Sets the rope's length.",
                                       Opt("maxLength", 0.f), kUSLuaLeaf);
  }

  void ForgetLimitImpulses() override { UpdateLimits(); }

 private:
  void UpdateLimits() {
    auto& native = GetNative<b2DistanceJoint>();
    native.SetLength(mMaxMeters);  // This also clears the stored impulse.
    SetDistanceLimits(native, 0, mMaxMeters);
  }

  float mMaxMeters = 0;
};

// Drags a point of body B towards a target.
class MOAIBox2DMouseJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DMouseJoint)

 public:
  MOAIBox2DMouseJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DMouseJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                           MOAIBox2DBody& b, float targetX, float targetY,
                                           float maxForce, float frequency, float dampingRatio) {
    const box2d::Spring spring(frequency, dampingRatio);
    b2MouseJointDef definition;
    SetBodies(definition, world, a, b);
    if (definition.bodyB->GetType() != b2_dynamicBody)
      USRefuse<"box2d.bodyNotDynamic", "body B must be dynamic">();
    definition.target = world.GetUnits().ToPoint("target", targetX, targetY);
    definition.maxForce = world.GetUnits().ToMaxForce(maxForce);
    auto joint = Make<MOAIBox2DMouseJoint>(world, definition);
    joint->mSpring = spring;
    return joint;
  }

  void SetTarget(float x, float y) {
    auto& native = GetNative<b2MouseJoint>();
    native.SetTarget(GetUnits().ToPoint("target", x, y));
    native.GetBodyB()->SetAwake(true);
  }

  void PrepareStep() override {
    auto& native = GetNative<b2MouseJoint>();
    mSpring.Tune(native, native.GetBodyB()->GetMass());
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DMouseJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindSpring<Joint>(state);
    BindGetter<Joint, &b2MouseJoint::GetMaxForce, Length>(state, "getMaxForce",
                                                          "Returns the most that it pulls with.");
    BindGetter<Joint, &b2MouseJoint::GetTarget, Length>(state, "getTarget",
                                                        "Returns the point that it pulls towards.");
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
};

}  // namespace

void box2d::RegisterTetherJoints() {
  USLuaRegister<MOAIBox2DDistanceJoint, MOAIBox2DRopeJoint, MOAIBox2DMouseJoint>();
}

void box2d::BindTetherJointFactories(USLuaState& state) {
  state.Method<&MOAIBox2DDistanceJoint::Create>(
      "addDistanceJoint", "Joins two points of the world with a rod, or above 0 Hz a spring.",
      "bodyA", "bodyB", "anchorA_X", "anchorA_Y", "anchorB_X", "anchorB_Y", Opt("frequencyHz", 0.f),
      Opt("dampingRatio", 0.f), Opt("collideConnected", false));
  state.Method<&MOAIBox2DRopeJoint::Create>(
      "addRopeJoint", "Limits the distance of two points, given on their bodies.", "bodyA", "bodyB",
      Opt("maxLength", 1.f), Opt("anchorAX", 0.f), Opt("anchorAY", 0.f), Opt("anchorBX", 0.f),
      Opt("anchorBY", 0.f), Opt("collideConnected", false));
  state.Method<&MOAIBox2DMouseJoint::Create>(
      "addMouseJoint", "Drags the point of body B that is now under the target.", "bodyA", "bodyB",
      "targetX", "targetY", "maxForce", Opt("frequencyHz", 5.f), Opt("dampingRatio", 0.7));
}
