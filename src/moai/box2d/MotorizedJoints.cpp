#include "moai/box2d/MotorizedJoints.h"

#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_wheel_joint.h>

#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DWorld.h"

namespace box2d = tuff::box2d;

namespace {

// The library's three joints share method names but no base class. These two say how a joint's
// freedom is measured, so that one binding serves all.
template <class NativeJoint>
struct Turning {
  using Native = NativeJoint;
  static constexpr const char* kMaxEffortName = "maxMotorTorque";
  static constexpr const char* kMaxEffortSetter = "setMaxMotorTorque";
  static constexpr const char* kEffortGetter = "getMotorTorque";

  static float ToNative(const box2d::Units& /*units*/, const char* what, float degrees) {
    return box2d::ToRadians(what, degrees);
  }
  static float FromNative(const box2d::Units& /*units*/, float radians) {
    return box2d::ToDegrees(radians);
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
  static constexpr const char* kMaxEffortName = "maxMotorForce";
  static constexpr const char* kMaxEffortSetter = "setMaxMotorForce";
  static constexpr const char* kEffortGetter = "getMotorForce";

  static float ToNative(const box2d::Units& units, const char* what, float length) {
    return units.ToLength(what, length, box2d::kMaxMagnitude);
  }
  static float FromNative(const box2d::Units& units, float meters) {
    return units.FromMeters(meters);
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
  state.Method(
      "getMotorSpeed", "Returns the speed that the motor aims for.",
      [](Joint& self) {
        return Freedom::FromNative(self.GetUnits(), NativeOf<Freedom>(self).GetMotorSpeed());
      },
      kUSLuaLeaf);
  state.Method(
      "isMotorEnabled", "Returns whether the motor is on.",
      [](Joint& self) { return NativeOf<Freedom>(self).IsMotorEnabled(); }, kUSLuaLeaf);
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
  state.Method(
      "getJointSpeed", "Returns the speed of body B against body A.",
      [](Joint& self) {
        return Freedom::FromNative(self.GetUnits(), NativeOf<Freedom>(self).GetJointSpeed());
      },
      kUSLuaLeaf);
  state.Method(
      "getLowerLimit", "Returns the lower limit.",
      [](Joint& self) {
        return Freedom::FromNative(self.GetUnits(), NativeOf<Freedom>(self).GetLowerLimit());
      },
      kUSLuaLeaf);
  state.Method(
      "getUpperLimit", "Returns the upper limit.",
      [](Joint& self) {
        return Freedom::FromNative(self.GetUnits(), NativeOf<Freedom>(self).GetUpperLimit());
      },
      kUSLuaLeaf);
  state.Method(
      "isLimitEnabled", "Returns whether the limits hold.",
      [](Joint& self) { return NativeOf<Freedom>(self).IsLimitEnabled(); }, kUSLuaLeaf);
  state.Method(
      "setLimit", "Sets the limits, in degrees or units, and makes them hold.",
      [](Joint& self, float lower, float upper) {
        auto& native = NativeOf<Freedom>(self);
        if (lower > upper) USRefuse("the lower limit, {}, is above the upper, {}", lower, upper);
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
  if (!std::isnormal(length)) USRefuse("the axis needs a direction, got {}, {}", x, y);
  return {x / length, y / length};
}

}  // namespace

MOAIBox2DRevoluteJoint::MOAIBox2DRevoluteJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

USRef<MOAIBox2DRevoluteJoint> MOAIBox2DRevoluteJoint::Create(MOAIBox2DWorld& world,
                                                             MOAIBox2DBody& a, MOAIBox2DBody& b,
                                                             float anchorX, float anchorY) {
  b2RevoluteJointDef definition;
  SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        world.GetUnits().ToPoint("anchor", anchorX, anchorY));
  return Make<MOAIBox2DRevoluteJoint>(world, definition);
}

void MOAIBox2DRevoluteJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DRevoluteJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  BindMotor<Joint, Turning<b2RevoluteJoint>>(state);
  BindLimit<Joint, Turning<b2RevoluteJoint>>(state);
  state.Method(
      "getJointAngle", "Returns the degrees that it has turned since it was made.",
      [](Joint& self) {
        return box2d::ToDegrees(self.GetNative<b2RevoluteJoint>().GetJointAngle());
      },
      kUSLuaLeaf);
}

MOAIBox2DPrismaticJoint::MOAIBox2DPrismaticJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

USRef<MOAIBox2DPrismaticJoint> MOAIBox2DPrismaticJoint::Create(MOAIBox2DWorld& world,
                                                               MOAIBox2DBody& a, MOAIBox2DBody& b,
                                                               float anchorX, float anchorY,
                                                               float axisX, float axisY) {
  b2PrismaticJointDef definition;
  SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        world.GetUnits().ToPoint("anchor", anchorX, anchorY),
                        CheckAxis(axisX, axisY));
  return Make<MOAIBox2DPrismaticJoint>(world, definition);
}

void MOAIBox2DPrismaticJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DPrismaticJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  BindMotor<Joint, Sliding>(state);
  BindLimit<Joint, Sliding>(state);
  state.Method(
      "getJointTranslation", "Returns how far it has slid since it was made.",
      [](Joint& self) {
        return self.GetUnits().FromMeters(self.GetNative<b2PrismaticJoint>().GetJointTranslation());
      },
      kUSLuaLeaf);
}

MOAIBox2DWheelJoint::MOAIBox2DWheelJoint() {
  RTTI_SINGLE(MOAIBox2DJoint)
  mSpring = {2, 0.7f};
}

USRef<MOAIBox2DWheelJoint> MOAIBox2DWheelJoint::Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                                       MOAIBox2DBody& b, float anchorX,
                                                       float anchorY, float axisX, float axisY) {
  b2WheelJointDef definition;
  SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        world.GetUnits().ToPoint("anchor", anchorX, anchorY),
                        CheckAxis(axisX, axisY));
  return Make<MOAIBox2DWheelJoint>(world, definition);
}

void MOAIBox2DWheelJoint::PrepareStep() {
  auto& native = GetNative<b2WheelJoint>();
  const b2Vec2 axis = native.GetBodyA()->GetWorldVector(native.GetLocalAxisA());
  const b2Vec2 hub = native.GetAnchorB();
  mSpring.Tune(native, box2d::GetMassAlong(axis, native, hub, hub));
}

void MOAIBox2DWheelJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DWheelJoint;
  MOAIBox2DJoint::RegisterLuaFuncs(state);
  BindMotor<Joint, Turning<b2WheelJoint>>(state);
  state.Method(
      "getJointSpeed", "Returns the wheel's spin against body A, in degrees a second.",
      [](Joint& self) {
        return box2d::ToDegrees(self.GetNative<b2WheelJoint>().GetJointAngularSpeed());
      },
      kUSLuaLeaf);
  state.Method(
      "getJointTranslation", "Returns how far the wheel has moved along the axis.",
      [](Joint& self) {
        return self.GetUnits().FromMeters(self.GetNative<b2WheelJoint>().GetJointTranslation());
      },
      kUSLuaLeaf);
  state.Method(
      "getMaxMotorTorque", "Returns the limit of the motor's torque.",
      [](Joint& self) {
        return self.GetUnits().FromMoment(self.GetNative<b2WheelJoint>().GetMaxMotorTorque());
      },
      kUSLuaLeaf);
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
