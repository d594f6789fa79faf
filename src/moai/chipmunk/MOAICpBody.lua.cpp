#include "moai/chipmunk/MOAICpBody.h"

#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpShape.h"

namespace internals = tuff::chipmunk::internals;

namespace {

using Body = MOAICpBody;
using tuff::chipmunk::BindGetter;

void BindShapes(USLuaState& state) {
  state.Method<&MOAICpShape::CreateCircle>("addCircle", "Makes a circle, to be inserted.", "radius",
                                           Opt("x", 0), Opt("y", 0));
  state.Method<&MOAICpShape::CreatePolygon>(
      "addPolygon", "Makes a polygon from a flat list of x and y, convex and clockwise.",
      "polygon");
  state.Method<&MOAICpShape::CreateRect>("addRect", "Makes a rectangle, to be inserted.", "x1",
                                         "y1", "x2", "y2");
  state.Method<&MOAICpShape::CreateSegment>("addSegment", "Makes a line with round ends.", "x1",
                                            "y1", "x2", "y2", Opt("radius", 0));
}

void BindPose(USLuaState& state) {
  BindGetter<Body, cpBodyGetAngle>(state, "getAngle", "Returns the angle in radians.");
  BindGetter<Body, cpBodyGetPosition>(state, "getPos", "Returns the position.");
  BindGetter<Body, cpBodyGetRotation>(state, "getRot", "Returns the cosine and sine of the angle.");
  state.Method(
      "localToWorld", "Converts a point on the body to the world.",
      [](Body& self, double x, double y) {
        return cpBodyLocalToWorld(&self.GetNative(), {x, y});
      },
      "rx", "ry", kUSLuaLeaf);
  state.Method(
      "worldToLocal", "Converts a point of the world to the body.",
      [](Body& self, double x, double y) {
        return cpBodyWorldToLocal(&self.GetNative(), {x, y});
      },
      "ax", "ay", kUSLuaLeaf);
  state.Method<&Body::SetAngle>("setAngle", "Sets the angle in radians.", "angle", kUSLuaLeaf);
  state.Method<&Body::SetPosition>("setPos", "Sets the position.", "x", "y", kUSLuaLeaf);
}

void BindDynamics(USLuaState& state) {
  state.Method<&Body::ApplyForce>("applyForce",
                                  "Adds a lasting force, at an offset along the world's axes.",
                                  "fx", "fy", Opt("rx", 0), Opt("ry", 0), kUSLuaLeaf);
  state.Method<&Body::ApplyImpulse>("applyImpulse", "Strikes at an offset along the world's axes.",
                                    "jx", "jy", Opt("rx", 0), Opt("ry", 0), kUSLuaLeaf);
  BindGetter<Body, cpBodyGetAngularVelocity>(state, "getAngVel",
                                             "Returns the spin in radians a second.");
  BindGetter<Body, cpBodyGetForce>(state, "getForce", "Returns the force.");
  state.Method<&Body::GetMass>("getMass", "Returns the mass.");
  state.Method<&Body::GetMoment>("getMoment", "Returns the moment of inertia.");
  BindGetter<Body, cpBodyGetTorque>(state, "getTorque", "Returns the torque.");
  BindGetter<Body, cpBodyGetVelocity>(state, "getVel", "Returns the velocity.");
  // Games call it for every body in every frame, which must not keep them from sleeping.
  state.Method(
      "resetForces", "Clears the force and the torque.",
      [](Body& self) {
        const internals::BodyFields fields = internals::FieldsOf(self.GetNative());
        fields.force = cpvzero;
        fields.torque = 0;
      },
      kUSLuaLeaf);
  state.Method(
      "setAngVel", "Sets the spin in radians a second.",
      [](Body& self, double spin) { self.SetMotion(cpBodyGetVelocity(&self.GetNative()), spin); },
      "angvel", kUSLuaLeaf);
  state.Method(
      "setForce", "Sets the force, which lasts until it is reset.",
      [](Body& self, double x, double y) {
        self.SetForces({x, y}, cpBodyGetTorque(&self.GetNative()));
      },
      "forcex", "forcey", kUSLuaLeaf);
  state.Method<&Body::SetMass>("setMass", "Sets the mass, which may be infinite.", "mass");
  state.Method<&Body::SetMoment>("setMoment", "Sets the moment, which may be infinite.", "moment");
  state.Method(
      "setTorque", "Sets the torque, which lasts until it is reset.",
      [](Body& self, double torque) { self.SetForces(cpBodyGetForce(&self.GetNative()), torque); },
      "torque", kUSLuaLeaf);
  state.Method(
      "setVel", "Sets the velocity.",
      [](Body& self, double x, double y) {
        self.SetMotion({x, y}, cpBodyGetAngularVelocity(&self.GetNative()));
      },
      "x", "y", kUSLuaLeaf);
}

void BindState(USLuaState& state) {
  state.Method<&Body::Wake>("activate", "Wakes the body and its group.", kUSLuaLeaf);
  state.Method(
      "isRogue", "Returns whether no space moves it.",
      [](Body& self) { return cpBodyGetSpace(&self.GetNative()) == nullptr; }, kUSLuaLeaf);
  state.Method<&Body::IsSleeping>("isSleeping", "Returns whether it sleeps.");
  state.Method<&Body::IsStatic>("isStatic", "Returns whether it is static.");
  state.Method<&Body::SetRemoveFlag>("setRemoveFlag",
                                     "Has the body, or also its shapes, removed when a step ends.",
                                     "flag", kUSLuaLeaf);
  state.Method("sleep", "Puts it to sleep.", [](Body& self) { self.Sleep(nullptr); });
  state.Method<&Body::Sleep>("sleepWithGroup",
                             "Puts it to sleep, to wake together with a sleeping body.", "group");
}

}  // namespace

void MOAICpBody::RegisterLuaClass(USLuaState& state) {
  MOAITransformBase::RegisterLuaClass(state);
  state.Constant("NONE", NONE);
  state.Constant("REMOVE_BODY", REMOVE_BODY);
  state.Constant("REMOVE_BODY_AND_SHAPES", REMOVE_BODY_AND_SHAPES);
  state.Function<&Body::Create>("new", "Makes a body, to be inserted.", Opt("mass", 1),
                                Opt("moment", 1));
  state.Function<&Body::CreateStatic>("newStatic", "Makes a body that nothing moves.");
}

void MOAICpBody::RegisterLuaFuncs(USLuaState& state) {
  MOAITransformBase::RegisterLuaFuncs(state);
  BindShapes(state);
  BindPose(state);
  BindDynamics(state);
  BindState(state);
}
