// The joints that act on both the position and the angle of one body against another.

#include <box2d/b2_friction_joint.h>
#include <box2d/b2_motor_joint.h>
#include <box2d/b2_weld_joint.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;
namespace box2d = tuff::box2d;

namespace {

float CheckMaxForce(const box2d::Units& units, float force) {
  return box2d::CheckNotNegative("maximum force", units.ToMaxForce(force), FLT_MAX);
}

float CheckMaxTorque(const box2d::Units& units, float torque) {
  return box2d::CheckNotNegative("maximum torque", units.ToMaxTorque(torque), FLT_MAX);
}

template <class Joint, class Native>
void BindMaxEfforts(USLuaState& state) {
  BindGetter<Joint, &Native::GetMaxForce, Length>(state, "getMaxForce",
                                                  "Returns the limit of its force.");
  BindGetter<Joint, &Native::GetMaxTorque, Moment>(state, "getMaxTorque",
                                                   "Returns the limit of its torque.");
  state.Method(
      "setMaxForce", "Limits its force.",
      [](Joint& self, float force) {
        self.template GetNative<Native>().SetMaxForce(CheckMaxForce(self.GetUnits(), force));
      },
      Opt("maxForce", 0.f), kUSLuaLeaf);
  state.Method(
      "setMaxTorque", "Limits its torque.",
      [](Joint& self, float torque) {
        self.template GetNative<Native>().SetMaxTorque(CheckMaxTorque(self.GetUnits(), torque));
      },
      Opt("maxTorque", 0.f), kUSLuaLeaf);
}

// A joint that fixes the relative pose.
class MOAIBox2DWeldJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DWeldJoint)

 public:
  MOAIBox2DWeldJoint() { RTTI_SINGLE(MOAIBox2DJoint) }
};

// A joint that brakes any change of the pose, up to a force and a torque.
class MOAIBox2DFrictionJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DFrictionJoint)

 public:
  MOAIBox2DFrictionJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DFrictionJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                              MOAIBox2DBody& b, float anchorX, float anchorY,
                                              float maxForce, float maxTorque) {
    const box2d::Units& units = world.GetUnits();
    b2FrictionJointDef definition;
    SetBodies(definition, world, a, b);
    definition.Initialize(definition.bodyA, definition.bodyB,
                          units.ToPoint("anchor", anchorX, anchorY));
    definition.maxForce = CheckMaxForce(units, maxForce);
    definition.maxTorque = CheckMaxTorque(units, maxTorque);
    return Make<MOAIBox2DFrictionJoint>(world, definition);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindMaxEfforts<MOAIBox2DFrictionJoint, b2FrictionJoint>(state);
  }
};

// A joint that drives towards a pose, up to a force and a torque.
class MOAIBox2DMotorJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DMotorJoint)

 public:
  MOAIBox2DMotorJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DMotorJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                           MOAIBox2DBody& b) {
    b2MotorJointDef definition;
    SetBodies(definition, world, a, b);
    definition.Initialize(definition.bodyA, definition.bodyB);
    return Make<MOAIBox2DMotorJoint>(world, definition);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DMotorJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindMaxEfforts<Joint, b2MotorJoint>(state);
    BindGetter<Joint, &b2MotorJoint::GetAngularOffset, Angle>(
        state, "getAngularOffset", "Returns the angle that it aims for.");
    BindGetter<Joint, &b2MotorJoint::GetCorrectionFactor>(
        state, "getCorrectionFactor", "Returns the share of the error that a step corrects.");
    BindGetter<Joint, &b2MotorJoint::GetLinearOffset, Length>(
        state, "getLinearOffset", "Returns the point on body A that it aims for.");
    state.Method(
        "setAngularOffset", "Sets the angle against body A to aim for, in degrees.",
        [](Joint& self, float degrees) {
          self.GetNative<b2MotorJoint>().SetAngularOffset(box2d::ToRadians("offset", degrees));
        },
        Opt("angularOffset", 0.f), kUSLuaLeaf);
    state.Method(
        "setCorrectionFactor", "Sets the share of the error that a step corrects, from 0 to 1.",
        [](Joint& self, float factor) {
          if (!(factor >= 0 && factor <= 1))
            USRefuse<"box2d.factor", "the factor must be 0 to 1, got {}">(factor);
          self.GetNative<b2MotorJoint>().SetCorrectionFactor(factor);
        },
        Opt("correctionFactor", 0.f), kUSLuaLeaf);
    state.Method(
        "setLinearOffset", "Sets the point on body A to aim for.",
        [](Joint& self, float x, float y) {
          self.GetNative<b2MotorJoint>().SetLinearOffset(self.GetUnits().ToPoint("offset", x, y));
        },
        Opt("x", 0.f), Opt("y", 0.f), kUSLuaLeaf);
  }
};

}  // namespace

void box2d::RegisterPoseJoints() {
  USLuaRegister<MOAIBox2DWeldJoint, MOAIBox2DFrictionJoint, MOAIBox2DMotorJoint>();
}

void box2d::BindPoseJointFactories(USLuaState& state) {
  state.Method<&box2d::CreateAtAnchor<MOAIBox2DWeldJoint, b2WeldJointDef>>(
      "addWeldJoint", "Fixes two bodies to each other.", "bodyA", "bodyB", "anchorX", "anchorY");
  state.Method<&MOAIBox2DFrictionJoint::Create>(
      "addFrictionJoint", "Brakes two bodies' motion against each other.", "bodyA", "bodyB",
      "anchorX", "anchorY", Opt("maxForce", 0.f), Opt("maxTorque", 0.f));
  state.Method<&MOAIBox2DMotorJoint::Create>(
      "addMotorJoint", "Drives body B to an offset from body A.", "bodyA", "bodyB");
}
