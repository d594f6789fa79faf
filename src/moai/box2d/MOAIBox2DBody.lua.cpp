#include "moai/box2d/MOAIBox2DBody.h"

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DFixture.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;

namespace {

using Body = MOAIBox2DBody;
using tuff::box2d::CheckMagnitude;
using tuff::box2d::kMaxMagnitude;
using tuff::box2d::ToRadians;

void BindFixtures(USLuaState& state) {
  state.Method<&Body::AddChain>("addChain", "Adds connected edges from a flat list of x and y.",
                                "verts", Opt("closeChain", false));
  state.Method<&Body::AddCircle>("addCircle", "Adds a circle.", "x", "y", "radius");
  state.Method<&Body::AddEdges>(
      "addEdges", "Adds an edge for every four numbers, and returns an array of them.", "verts");
  state.Method<&Body::AddPolygon>(
      "addPolygon", "Adds the convex hull of up to 8 points, from a flat list of x and y.",
      "verts");
  state.Method<&Body::AddRect>("addRect", "Adds a rectangle, turned about its centre by radians.",
                               "xMin", "yMin", "xMax", "yMax", Opt("angle", 0.f));
}

void BindForces(USLuaState& state) {
  state.Method(
      "applyAngularImpulse", "Changes the spin at once.",
      [](Body& self, float impulse, bool wake) {
        // Moai scales this by the unit, not by its square.
        const float scaled = self.GetUnits().ToLength("impulse", impulse, kMaxMagnitude);
        self.GetNative().ApplyAngularImpulse(scaled, wake);
      },
      "angularImpulse", Opt("wake", true), kUSLuaLeaf);
  state.Method(
      "applyForce", "Pushes at a point of the world, during the next step.",
      [](Body& self, float x, float y, float pointX, float pointY, bool wake) {
        const tuff::box2d::Units& units = self.GetUnits();
        self.GetNative().ApplyForce(units.ToVector("force", x, y),
                                    units.ToPoint("point", pointX, pointY), wake);
      },
      "forceX", "forceY", Opt("pointX", 0.f), Opt("pointY", 0.f), Opt("wake", true), kUSLuaLeaf);
  state.Method(
      "applyLinearImpulse", "Strikes at a point of the world.",
      [](Body& self, float x, float y, float pointX, float pointY, bool wake) {
        const tuff::box2d::Units& units = self.GetUnits();
        self.GetNative().ApplyLinearImpulse(units.ToVector("impulse", x, y),
                                            units.ToPoint("point", pointX, pointY), wake);
      },
      "impulseX", "impulseY", Opt("pointX", 0.f), Opt("pointY", 0.f), Opt("wake", true),
      kUSLuaLeaf);
  state.Method(
      "applyTorque", "Twists during the next step.",
      [](Body& self, float torque, bool wake) {
        self.GetNative().ApplyTorque(self.GetUnits().ToMoment("torque", torque), wake);
      },
      Opt("torque", 0.f), Opt("wake", true), kUSLuaLeaf);
}

void BindMotion(USLuaState& state) {
  BindGetter<Body, &b2Body::GetAngle, Angle>(state, "getAngle",
                                             "Returns the angle in degrees, counting whole turns.");
  BindGetter<Body, &b2Body::GetAngularVelocity, Angle>(state, "getAngularVelocity",
                                                       "Returns the spin in degrees a second.");
  BindGetter<Body, &b2Body::GetGravityScale>(state, "getGravityScale",
                                             "Returns how strongly gravity acts on it.");
  BindGetter<Body, &b2Body::GetLinearVelocity, Length>(
      state, "getLinearVelocity", "Returns the velocity of the centre of mass.");
  BindGetter<Body, &b2Body::GetPosition, Length>(state, "getPosition",
                                                 "Returns the body's origin in the world.");
  state.Method(
      "setAngularDamping", "Sets how fast the spin dies down.",
      [](Body& self, float damping) {
        self.GetNative().SetAngularDamping(CheckMagnitude("damping", damping));
      },
      "damping", kUSLuaLeaf);
  state.Method(
      "setAngularVelocity", "Sets the spin in degrees a second.",
      [](Body& self, float omega) {
        self.GetNative().SetAngularVelocity(ToRadians("angular velocity", omega));
      },
      Opt("omega", 0.f), kUSLuaLeaf);
  state.Method(
      "setGravityScale", "Sets how strongly gravity acts on it.",
      [](Body& self, float scale) {
        self.GetNative().SetGravityScale(CheckMagnitude("scale", scale));
      },
      Opt("gravityScale", 1.f), kUSLuaLeaf);
  state.Method(
      "setLinearDamping", "Sets how fast the velocity dies down.",
      [](Body& self, float damping) {
        self.GetNative().SetLinearDamping(CheckMagnitude("damping", damping));
      },
      Opt("damping", 0.f), kUSLuaLeaf);
  state.Method(
      "setLinearVelocity", "Sets the velocity of the centre of mass.",
      [](Body& self, float x, float y) {
        self.GetNative().SetLinearVelocity(self.GetUnits().ToVector("velocity", x, y));
      },
      Opt("velocityX", 0.f), Opt("velocityY", 0.f), kUSLuaLeaf);
  state.Method<&Body::SetTransform>("setTransform", "Places the body, without waking it.",
                                    Opt("positionX", 0.f), Opt("positionY", 0.f), Opt("angle", 0.f),
                                    kUSLuaLeaf);
}

void BindMass(USLuaState& state) {
  // Moai scales this by the unit, not by its square.
  BindGetter<Body, &b2Body::GetInertia, Length>(state, "getInertia",
                                                "Returns the inertia about the body's origin.");
  BindGetter<Body, &b2Body::GetLocalCenter, Length>(state, "getLocalCenter",
                                                    "Returns the centre of mass on the body.");
  BindGetter<Body, &b2Body::GetMass>(state, "getMass",
                                     "Returns the mass; 0 unless the body is dynamic.");
  BindGetter<Body, &b2Body::GetWorldCenter, Length>(state, "getWorldCenter",
                                                    "Returns the centre of mass in the world.");
  state.Method<&Body::ResetMassData>(
      "resetMassData", "Recomputes the mass from the fixtures' densities.", kUSLuaLeaf);
  state.Method<&Body::SetMassData>("setMassData", "Overrides the mass until it is recomputed.",
                                   "mass", Opt("I"), Opt("centerX"), Opt("centerY"), kUSLuaLeaf);
}

void BindFlags(USLuaState& state) {
  BindGetter<Body, &b2Body::IsEnabled>(state, "isActive",
                                       "Returns whether it takes part in the simulation.");
  state.Method(
      "isAwake", "Returns false while it sleeps.",
      [](Body& self) {
        return self.GetNative().IsAwake() || self.GetNative().GetType() == b2_staticBody;
      },
      kUSLuaLeaf);
  BindGetter<Body, &b2Body::IsBullet>(state, "isBullet", "Returns whether it is a bullet.");
  state.Method<&Body::IsFixedRotation>("isFixedRotation", "Returns whether it cannot be spun.");
  state.Method<&Body::SetActive>("setActive", "Takes it out of the simulation or puts it back.",
                                 Opt("active", false));
  state.Method(
      "setAwake", "Wakes it, or stops it and puts it to sleep.",
      [](Body& self, bool awake) { self.GetNative().SetAwake(awake); }, Opt("awake", true),
      kUSLuaLeaf);
  state.Method(
      "setBullet", "Keeps it from passing through other dynamic bodies at high speed.",
      [](Body& self, bool bullet) { self.GetNative().SetBullet(bullet); }, Opt("bullet", true),
      kUSLuaLeaf);
  state.Method<&Body::SetFixedRotation>("setFixedRotation",
                                        "Keeps it from being spun, and recomputes its mass.",
                                        Opt("fixedRotation", true), kUSLuaLeaf);
  state.Method<&Body::SetType>("setType", "Makes it STATIC, KINEMATIC or DYNAMIC.", "type");
}

}  // namespace

void MOAIBox2DBody::RegisterLuaClass(USLuaState& state) {
  MOAITransformBase::RegisterLuaClass(state);
  state.RefuseNew();
  state.Constant("DYNAMIC", b2_dynamicBody);
  state.Constant("KINEMATIC", b2_kinematicBody);
  state.Constant("STATIC", b2_staticBody);
}

void MOAIBox2DBody::RegisterLuaFuncs(USLuaState& state) {
  MOAITransformBase::RegisterLuaFuncs(state);
  state.Method("destroy", "Takes the body out of its world, with its fixtures and joints.",
               [](Body& self) { self.Destroy(); });
  BindFixtures(state);
  BindForces(state);
  BindMotion(state);
  BindMass(state);
  BindFlags(state);
}
