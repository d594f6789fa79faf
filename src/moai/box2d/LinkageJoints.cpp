// The joints that hold one motion plus a multiple of another constant.

#include <box2d/b2_gear_joint.h>
#include <box2d/b2_pulley_joint.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;
namespace box2d = tuff::box2d;

namespace {

float CheckRatio(float ratio) { return box2d::CheckMagnitude("ratio", ratio, 1e9f); }

b2Joint& CheckGearDriver(const MOAIBox2DJoint& joint, const MOAIBox2DWorld& world) {
  if (&joint.GetWorld() != &world)
    USRefuse<"box2d.foreignJoints", "both joints must belong to this world">();
  b2Joint& native = joint.GetNative();
  if (native.GetType() != e_revoluteJoint && native.GetType() != e_prismaticJoint) {
    USRefuse<"box2d.gearJointKind", "a gear needs revolute or prismatic joints, got a {}">(
        joint.TypeName());
  }
  if (native.GetBodyB()->GetType() != b2_dynamicBody) {
    USRefuse<"box2d.gearBodyKind", "a gear needs joints whose body B is dynamic">();
  }
  return native;
}

// Whether the library is sure to solve the first body of `driver` together with the gear. It
// reaches bodies through their joints, but not onwards from a static one.
bool IsMountReachable(b2Joint& driver, b2Joint& otherDriver) {
  const b2Body* mount = driver.GetBodyA();
  return mount->IsEnabled() && (driver.GetBodyB()->GetType() != b2_staticBody ||
                                mount == otherDriver.GetBodyA() || mount == otherDriver.GetBodyB());
}

// Couples two revolute or prismatic joints. It is destroyed with either of them.
class MOAIBox2DGearJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DGearJoint)

 public:
  MOAIBox2DGearJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DGearJoint> Create(MOAIBox2DWorld& world, MOAIBox2DJoint& a,
                                          MOAIBox2DJoint& b, float ratio) {
    world.RefuseIfStepping();
    b2GearJointDef definition;
    definition.joint1 = &CheckGearDriver(a, world);
    definition.joint2 = &CheckGearDriver(b, world);
    definition.bodyA = definition.joint1->GetBodyB();
    definition.bodyB = definition.joint2->GetBodyB();
    if (definition.bodyA == definition.bodyB)
      USRefuse<"box2d.gearSameBody", "the joints need different bodies B">();
    definition.ratio = CheckRatio(ratio);
    return Make<MOAIBox2DGearJoint>(world, definition);
  }

  // A gear writes to four bodies, and outside the solver's arrays if one of them is not there.
  void PrepareStep() override {
    auto& gear = GetNative<b2GearJoint>();
    if (!gear.IsEnabled()) return;
    if (gear.GetBodyA()->GetType() == b2_staticBody &&
        gear.GetBodyB()->GetType() == b2_staticBody) {
      return;
    }
    b2Joint& first = *gear.GetJoint1();
    b2Joint& second = *gear.GetJoint2();
    if (IsMountReachable(first, second) && IsMountReachable(second, first)) return;
    USWarn<
        "box2d.gearDestroyed",
        "MOAIBox2DWorld: destroyed a gear joint, because one of its joints has an inactive body A "
        "or a static body B">();
    DestroyNative(gear);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DGearJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    state.Method(
        "getJointA", "Returns the first joint.",
        [](Joint& self) { return Of<MOAIBox2DJoint>(*self.GetNative<b2GearJoint>().GetJoint1()); },
        kUSLuaLeaf);
    state.Method(
        "getJointB", "Returns the second joint.",
        [](Joint& self) { return Of<MOAIBox2DJoint>(*self.GetNative<b2GearJoint>().GetJoint2()); },
        kUSLuaLeaf);
    BindGetter<Joint, &b2GearJoint::GetRatio>(state, "getRatio", "Returns the ratio.");
    state.Method(
        "setRatio", "Sets the ratio, between radians or metres.",
        [](Joint& self, float ratio) { self.GetNative<b2GearJoint>().SetRatio(CheckRatio(ratio)); },
        Opt("ratio", 0.f), kUSLuaLeaf);
  }
};

// Couples the lengths of two ropes.
class MOAIBox2DPulleyJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DPulleyJoint)

 public:
  MOAIBox2DPulleyJoint() { RTTI_SINGLE(MOAIBox2DJoint) }

  static USRef<MOAIBox2DPulleyJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                            MOAIBox2DBody& b, float groundAX, float groundAY,
                                            float groundBX, float groundBY, float anchorAX,
                                            float anchorAY, float anchorBX, float anchorBY,
                                            float ratio, float lengthA, float lengthB) {
    const box2d::Units& units = world.GetUnits();
    b2PulleyJointDef definition;
    SetBodies(definition, world, a, b);
    if (CheckRatio(ratio) <= b2_epsilon)
      USRefuse<"box2d.ratio", "the ratio must be above 0, got {}">(ratio);
    definition.Initialize(definition.bodyA, definition.bodyB,
                          units.ToPoint("ground anchor", groundAX, groundAY),
                          units.ToPoint("ground anchor", groundBX, groundBY),
                          units.ToPoint("anchor", anchorAX, anchorAY),
                          units.ToPoint("anchor", anchorBX, anchorBY), ratio);
    definition.lengthA = units.ToLength("length", lengthA);
    definition.lengthB = units.ToLength("length", lengthB);
    return Make<MOAIBox2DPulleyJoint>(world, definition);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    using Joint = MOAIBox2DPulleyJoint;
    MOAIBox2DJoint::RegisterLuaFuncs(state);
    BindGetter<Joint, &b2PulleyJoint::GetGroundAnchorA, Length>(
        state, "getGroundAnchorA", "Returns the point that body A hangs from.");
    BindGetter<Joint, &b2PulleyJoint::GetGroundAnchorB, Length>(
        state, "getGroundAnchorB", "Returns the point that body B hangs from.");
    BindGetter<Joint, &b2PulleyJoint::GetLengthA, Length>(
        state, "getLength1", "Returns the length that side A was given.");
    BindGetter<Joint, &b2PulleyJoint::GetLengthB, Length>(
        state, "getLength2", "Returns the length that side B was given.");
    BindGetter<Joint, &b2PulleyJoint::GetRatio>(state, "getRatio", "Returns the ratio.");
  }
};

}  // namespace

void box2d::RegisterLinkageJoints() { USLuaRegister<MOAIBox2DGearJoint, MOAIBox2DPulleyJoint>(); }

void box2d::BindLinkageJointFactories(USLuaState& state) {
  state.Method<&MOAIBox2DGearJoint::Create>(
      "addGearJoint", "Couples two revolute or prismatic joints.", "jointA", "jointB", "ratio");
  state.Method<&MOAIBox2DPulleyJoint::Create>(
      "addPulleyJoint", "Hangs two bodies from one rope over two fixed points.", "bodyA", "bodyB",
      "groundAnchorA_X", "groundAnchorA_Y", "groundAnchorB_X", "groundAnchorB_Y", "anchorA_X",
      "anchorA_Y", "anchorB_X", "anchorB_Y", "ratio", "lengthA", "lengthB");
}
