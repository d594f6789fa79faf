// The joints that have a degree of freedom which a motor can drive.

#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_wheel_joint.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;
namespace box2d = tuff::box2d;

namespace {

// The library's three joints share method names but no base class. These two say how a joint's
// freedom is measured, so that one binding serves all.
template <class NativeJoint>
struct Turning {
  using Native = NativeJoint;
  static constexpr auto kQuantity = Angle;
  static constexpr const char* kMaxEffortName = "maxMotorTorque";
  static constexpr const char* kMaxEffortSetter = "setMaxMotorTorque";
  static constexpr const char* kEffortGetter = "getMotorTorque";

  static float ToNative(const box2d::Units& /*units*/, const char* what, float degrees) {
    return box2d::ToRadians(what, degrees);
  }
  static void SetMaxEffort(Native& joint, const box2d::Units& units, float torque) {
    joint.SetMaxMotorTorque(units.ToMaxTorque(torque));
  }
  static float GetEffort(const Native& joint, const box2d::Units& units) {
    return units.FromMoment(joint.GetMotorTorque(MOAIBox2DJoint::GetStepsPerSecond()));
  }
};

struct Sliding {
  using Native = b2PrismaticJoint;
  static constexpr auto kQuantity = Length;
  static constexpr const char* kMaxEffortName = "maxMotorForce";
  static constexpr const char* kMaxEffortSetter = "setMaxMotorForce";
  static constexpr const char* kEffortGetter = "getMotorForce";

  static float ToNative(const box2d::Units& units, const char* what, float length) {
    return units.ToLength(what, length, box2d::kMaxMagnitude);
  }
  static void SetMaxEffort(Native& joint, const box2d::Units& units, float force) {
    joint.SetMaxMotorForce(units.ToMaxForce(force));
  }
  static float GetEffort(const Native& joint, const box2d::Units& units) {
    return units.FromMeters(joint.GetMotorForce(MOAIBox2DJoint::GetStepsPerSecond()));
  }
};

template <class Freedom>
typename Freedom::Native& NativeOf(const MOAIBox2DJoint& joint) {
  return joint.GetNative<typename Freedom::Native>();
}

// Every setter wakes the bodies; the library's do so only on a change.
template <class Joint, class Freedom>
void BindMotor(USLuaState& state) {
  state.Method(
      Freedom::kEffortGetter, "Returns the motor's effort in the last step.",
      [](Joint& self) { return Freedom::GetEffort(NativeOf<Freedom>(self), self.GetUnits()); },
      kUSLuaLeaf);
  BindGetter<Joint, &Freedom::Native::GetMotorSpeed, Freedom::kQuantity>(
      state, "getMotorSpeed", "Returns the speed that the motor aims for.");
  BindGetter<Joint, &Freedom::Native::IsMotorEnabled>(state, "isMotorEnabled",
                                                      "Returns whether the motor is on.");
  state.Method(
      Freedom::kMaxEffortSetter, "Limits the motor's effort.",
      [](Joint& self, float maxEffort) {
        Freedom::SetMaxEffort(NativeOf<Freedom>(self), self.GetUnits(), maxEffort);
        self.WakeBodies();
      },
      Opt(Freedom::kMaxEffortName, 0.f), kUSLuaLeaf);
  state.Method(
      "setMotor", "Sets the motor up. It is on unless its speed is 0 and forceEnable is false.",
      [](Joint& self, float speed, float maxEffort, bool forceEnable) {
        auto& native = NativeOf<Freedom>(self);
        const float nativeSpeed = Freedom::ToNative(self.GetUnits(), "speed", speed);
        Freedom::SetMaxEffort(native, self.GetUnits(), maxEffort);
        native.SetMotorSpeed(nativeSpeed);
        native.EnableMotor(forceEnable || speed != 0);
        self.WakeBodies();
      },
      Opt("speed", 0.f), Opt(Freedom::kMaxEffortName, 0.f), Opt("forceEnable", false), kUSLuaLeaf);
  state.Method(
      "setMotorEnabled", "Turns the motor on or off.",
      [](Joint& self, bool enabled) {
        NativeOf<Freedom>(self).EnableMotor(enabled);
        self.WakeBodies();
      },
      Opt("enabled", true), kUSLuaLeaf);
  state.Method(
      "setMotorSpeed", "Sets the motor's speed, in degrees or units a second.",
      [](Joint& self, float speed) {
        NativeOf<Freedom>(self).SetMotorSpeed(Freedom::ToNative(self.GetUnits(), "speed", speed));
        self.WakeBodies();
      },
      Opt("motorSpeed", 0.f), kUSLuaLeaf);
}

template <class Joint, class Freedom>
void BindLimit(USLuaState& state) {
  BindGetter<Joint, &Freedom::Native::GetJointSpeed, Freedom::kQuantity>(
      state, "getJointSpeed", "Returns the speed of body B against body A.");
  BindGetter<Joint, &Freedom::Native::GetLowerLimit, Freedom::kQuantity>(
      state, "getLowerLimit", "Returns the lower limit.");
  BindGetter<Joint, &Freedom::Native::GetUpperLimit, Freedom::kQuantity>(
      state, "getUpperLimit", "Returns the upper limit.");
  BindGetter<Joint, &Freedom::Native::IsLimitEnabled>(state, "isLimitEnabled",
                                                      "Returns whether the limits hold.");
  state.Method(
      "setLimit", "Sets the limits, in degrees or units, and makes them hold.",
      [](Joint& self, float lower, float upper) {
        auto& native = NativeOf<Freedom>(self);
        if (lower > upper)
          USRefuse<"box2d.limits", "the lower limit, {}, is above the upper, {}">(lower, upper);
        native.SetLimits(Freedom::ToNative(self.GetUnits(), "lower limit", lower),
                         Freedom::ToNative(self.GetUnits(), "upper limit", upper));
        native.EnableLimit(true);
      },
      Opt("lower", 0.f), Opt("upper", 0.f), kUSLuaLeaf);
  state.Method(
      "setLimitEnabled", "Chooses whether the limits hold.",
      [](Joint& self, bool enabled) { NativeOf<Freedom>(self).EnableLimit(enabled); },
      Opt("enabled", true), kUSLuaLeaf);
}

b2Vec2 CheckAxis(float x, float y) {
  const float length = std::hypot(x, y);
  if (!std::isnormal(length))
    USRefuse<"box2d.axis", "the axis needs a direction, got {}, {}">(x, y);
  return {x / length, y / length};
}

template <class Joint, class Definition>
USRef<Joint> CreateAlongAxis(MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b,
                             float anchorX, float anchorY, float axisX, float axisY) {
  Definition definition;
  Joint::SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        world.GetUnits().ToPoint("anchor", anchorX, anchorY),
                        CheckAxis(axisX, axisY));
  return MOAIBox2DJoint::Make<Joint>(world, definition);
}

// A hinge.
class MOAIBox2DRevoluteJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DRevoluteJoint)

 public:
  MOAIBox2DRevoluteJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DRevoluteJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindMotor<Joint, Turning<b2RevoluteJoint>>(state);
    BindLimit<Joint, Turning<b2RevoluteJoint>>(state);
    BindGetter<Joint, &b2RevoluteJoint::GetJointAngle, Angle>(
        state, "getJointAngle", "Returns the degrees that it has turned since it was made.");
  }
};

// A slider.
class MOAIBox2DPrismaticJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DPrismaticJoint)

 public:
  MOAIBox2DPrismaticJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DPrismaticJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindMotor<Joint, Sliding>(state);
    BindLimit<Joint, Sliding>(state);
    BindGetter<Joint, &b2PrismaticJoint::GetJointTranslation, Length>(
        state, "getJointTranslation", "Returns how far it has slid since it was made.");
  }
};

// A hinge on a sprung slider.
class MOAIBox2DWheelJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DWheelJoint)

 public:
  MOAIBox2DWheelJoint() {
    RTTI_SINGLE(MOAIBox2DJoint)
    mSpring = {2, 0.7f};
  }

  void PrepareStep() override {
    auto& native = GetNative<b2WheelJoint>();
    const b2Vec2 axis = native.GetBodyA()->GetWorldVector(native.GetLocalAxisA());
    const b2Vec2 hub = native.GetAnchorB();
    mSpring.Tune(native, box2d::GetMassAlong(axis, native, hub, hub));
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DWheelJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindMotor<Joint, Turning<b2WheelJoint>>(state);
    BindGetter<Joint, &b2WheelJoint::GetJointAngularSpeed, Angle>(
        state, "getJointSpeed", "Returns the wheel's spin against body A, in degrees a second.");
    BindGetter<Joint, &b2WheelJoint::GetJointTranslation, Length>(
        state, "getJointTranslation", "Returns how far the wheel has moved along the axis.");
    BindGetter<Joint, &b2WheelJoint::GetMaxMotorTorque, Moment>(
        state, "getMaxMotorTorque", "Returns the limit of the motor's torque.");
    state.Method(
        "getSpringDampingRatio", "Returns the suspension's damping ratio.",
        [](Joint& self) { return self.GetSpring().GetDampingRatio(); }, kUSLuaLeaf);
    state.Method(
        "getSpringFrequencyHz", "Returns the suspension's frequency.",
        [](Joint& self) { return self.GetSpring().GetFrequency(); }, kUSLuaLeaf);
    state.Method(
        "setSpringDampingRatio", "Sets the suspension's damping; at 1 it does not overshoot.",
        [](Joint& self, float ratio) { self.GetSpring().SetDampingRatio(ratio); },
        Opt("dampingRatio", 0.f), kUSLuaLeaf);
    state.Method(
        "setSpringFrequencyHz", "Sets the suspension's frequency; at 0 the wheel slides freely.",
        [](Joint& self, float frequency) { self.GetSpring().SetFrequency(frequency); },
        Opt("springFrequencyHz", 0.f), kUSLuaLeaf);
  }
};

}  // namespace

void box2d::RegisterMotorizedJoints() {
  USLuaRegister<MOAIBox2DRevoluteJoint, MOAIBox2DPrismaticJoint, MOAIBox2DWheelJoint>();
}

void box2d::BindMotorizedJointFactories(USLuaState& state) {
  state.Method<&box2d::CreateAtAnchor<MOAIBox2DRevoluteJoint, b2RevoluteJointDef>>(
      "addRevoluteJoint", "Hinges two bodies at a point.", "bodyA", "bodyB", "anchorX", "anchorY");
  state.Method<&CreateAlongAxis<MOAIBox2DPrismaticJoint, b2PrismaticJointDef>>(
      "addPrismaticJoint", "Lets two bodies slide along an axis, without turning.", "bodyA",
      "bodyB", "anchorX", "anchorY", "axisX", "axisY");
  state.Method<&CreateAlongAxis<MOAIBox2DWheelJoint, b2WheelJointDef>>(
      "addWheelJoint", "Mounts body B as a wheel that is sprung along an axis.", "bodyA", "bodyB",
      "anchorX", "anchorY", "axisX", "axisY");
}
