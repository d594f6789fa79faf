#include "moai/box2d/MOAIBox2DJoint.h"

#include <box2d/b2_gear_joint.h>
#include <box2d/b2_world.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/core/Clock.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;

namespace {

// Before a joint is first solved, Box2D multiplies 0 by an uninitialised direction.
float CleanReaction(float value) { return std::isnan(value) || value == 0 ? 0 : value; }

}  // namespace

MOAIBox2DJoint::MOAIBox2DJoint() : MOAIBox2DPrim(Kind::Joint) { RTTI_SINGLE(MOAIBox2DPrim) }

MOAIBox2DJoint::~MOAIBox2DJoint() {
  if (!IsDestroyed()) mJoint->GetUserData().pointer = 0;
}

void MOAIBox2DJoint::SetBodies(b2JointDef& definition, const MOAIBox2DWorld& world,
                               const MOAIBox2DBody& a, const MOAIBox2DBody& b) {
  world.RefuseIfStepping();
  if (&a.GetWorld() != &world || &b.GetWorld() != &world) {
    USRefuse<"box2d.foreignBodies", "both bodies must belong to this world">();
  }
  if (&a == &b) USRefuse<"box2d.sameBody", "a joint needs two different bodies">();
  definition.bodyA = &a.GetNative();
  definition.bodyB = &b.GetNative();
}

void MOAIBox2DJoint::CreateNative(MOAIBox2DWorld& world, b2JointDef& definition) {
  definition.userData.pointer = reinterpret_cast<uintptr_t>(this);
  mJoint = world.GetNative().CreateJoint(&definition);
  JoinWorld(world);
}

void MOAIBox2DJoint::DestroyNative(b2Joint& native) {
  b2World& world = *native.GetBodyA()->GetWorld();
  const auto destroy = [&](b2Joint& doomed) {
    if (auto* joint = Of<MOAIBox2DJoint>(doomed)) joint->LeaveWorld();
    world.DestroyJoint(&doomed);
  };
  // A gear is attached to the second body of each of its joints.
  const bool canDriveGears =
      native.GetType() == e_revoluteJoint || native.GetType() == e_prismaticJoint;
  for (b2JointEdge* edge = native.GetBodyB()->GetJointList(); canDriveGears && edge;) {
    b2Joint& other = *edge->joint;
    edge = edge->next;
    if (other.GetType() != e_gearJoint) continue;
    auto& gear = static_cast<b2GearJoint&>(other);
    if (gear.GetJoint1() == &native || gear.GetJoint2() == &native) destroy(gear);
  }
  destroy(native);
}

void MOAIBox2DJoint::WakeBodies() const {
  GetNative().GetBodyA()->SetAwake(true);
  GetNative().GetBodyB()->SetAwake(true);
}

float MOAIBox2DJoint::GetStepsPerSecond() {
  return static_cast<float>(1 / tuff::Clock::Get().GetStep());
}

void MOAIBox2DJoint::RegisterLuaClass(USLuaState& state) { state.RefuseNew(); }

void MOAIBox2DJoint::RegisterLuaFuncs(USLuaState& state) {
  using Joint = MOAIBox2DJoint;
  state.Method("destroy", "Takes the joint out of its world, with any gears that it drives.",
               [](Joint& self) { self.Destroy(); });
  BindGetter<Joint, &b2Joint::GetAnchorA, Length>(state, "getAnchorA",
                                                  "Returns the anchor on body A, in the world.");
  BindGetter<Joint, &b2Joint::GetAnchorB, Length>(state, "getAnchorB",
                                                  "Returns the anchor on body B, in the world.");
  state.Method(
      "getBodyA", "Returns the first body.",
      [](Joint& self) { return Of<MOAIBox2DBody>(*self.GetNative().GetBodyA()); }, kUSLuaLeaf);
  state.Method(
      "getBodyB", "Returns the second body.",
      [](Joint& self) { return Of<MOAIBox2DBody>(*self.GetNative().GetBodyB()); }, kUSLuaLeaf);
  state.Method(
      "getReactionForce", "Returns the force on body B in the last step.",
      [](Joint& self) {
        const b2Vec2 force = self.GetNative().GetReactionForce(GetStepsPerSecond());
        return self.GetUnits().FromMeters(b2Vec2(CleanReaction(force.x), CleanReaction(force.y)));
      },
      kUSLuaLeaf);
  state.Method(
      "getReactionTorque", "Returns the torque on body B in the last step.",
      [](Joint& self) {
        return self.GetUnits().FromMoment(
            CleanReaction(self.GetNative().GetReactionTorque(GetStepsPerSecond())));
      },
      kUSLuaLeaf);
}

float tuff::box2d::GetMassAlong(b2Vec2 axis, b2Joint& joint, b2Vec2 pointA, b2Vec2 pointB) {
  const auto inverseMass = [&](const b2Body& body, b2Vec2 point) {
    const float mass = body.GetMass();
    if (mass <= 0) return 0.f;
    // Box2D gives the inertia about the origin, so an inertia of 0 can come back as a rounding
    // error.
    const float aboutOrigin = body.GetInertia();
    const float inertia = aboutOrigin - mass * body.GetLocalCenter().LengthSquared();
    const float arm = b2Cross(point - body.GetWorldCenter(), axis);
    return 1 / mass + (inertia > aboutOrigin * FLT_EPSILON ? arm * arm / inertia : 0);
  };
  const float sum = inverseMass(*joint.GetBodyA(), pointA) + inverseMass(*joint.GetBodyB(), pointB);
  return sum > 0 ? 1 / sum : 0;
}
