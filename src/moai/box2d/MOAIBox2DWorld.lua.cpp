#include "moai/box2d/MOAIBox2DWorld.h"

#include <box2d/b2_draw.h>
#include <box2d/b2_world.h>

#include "moai/box2d/Getters.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DJoint.h"

using enum tuff::box2d::Quantity;
using tuff::box2d::BindGetter;

namespace {

USLuaPushed PushRayCast(MOAIBox2DWorld& world, float fromX, float fromY, float toX, float toY,
                        USLuaArgs stack) {
  const std::optional<MOAIBox2DWorld::RayHit> hit = world.CastRay(fromX, fromY, toX, toY);
  return {hit ? stack.state.PushAll(true, hit->point, hit->fixture) : stack.state.Push(false)};
}

}  // namespace

void MOAIBox2DWorld::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.Constant("DEBUG_DRAW_BOUNDS", b2Draw::e_aabbBit);
  state.Constant("DEBUG_DRAW_CENTERS", b2Draw::e_centerOfMassBit);
  state.Constant("DEBUG_DRAW_DEFAULT", kDefaultDebugFlags);
  state.Constant("DEBUG_DRAW_JOINTS", b2Draw::e_jointBit);
  state.Constant("DEBUG_DRAW_PAIRS", b2Draw::e_pairBit);
  state.Constant("DEBUG_DRAW_SHAPES", b2Draw::e_shapeBit);
}

void MOAIBox2DWorld::RegisterLuaFuncs(USLuaState& state) {
  using World = MOAIBox2DWorld;
  namespace box2d = tuff::box2d;
  MOAIAction::RegisterLuaFuncs(state);
  box2d::BindLinkageJointFactories(state);
  box2d::BindMotorizedJointFactories(state);
  box2d::BindPoseJointFactories(state);
  box2d::BindTetherJointFactories(state);
  state.Method<&MOAIBox2DBody::Create>("addBody", "Adds a STATIC, KINEMATIC or DYNAMIC body.",
                                       "type", Opt("x", 0.f), Opt("y", 0.f));
  state
      .Method<&PushRayCast>("getRayCast",
                            "Returns true, x, y and the fixture of the nearest hit, or false.",
                            "p1x", "p1y", "p2x", "p2y", kUSLuaStack)
      .Returns("boolean, number?, number?, MOAIBox2DFixture?");

  BindGetter<World, &b2World::GetAutoClearForces>(state, "getAutoClearForces",
                                                  "Returns whether forces last one step.");
  state.Method(
      "setAutoClearForces", "Chooses whether forces last one step or add up for good.",
      [](World& self, bool clear) { self.mWorld->SetAutoClearForces(clear); },
      Opt("autoClearForces", true), kUSLuaLeaf);
  state.Method(
      "setContinuous", "Chooses whether fast bodies are kept from passing through static ones.",
      [](World& self, bool continuous) { self.mWorld->SetContinuousPhysics(continuous); },
      Opt("continuous", true), kUSLuaLeaf);
  BindGetter<World, &b2World::GetGravity, Length>(state, "getGravity", "Returns the gravity.");
  state.Method(
      "setGravity", "Sets the gravity, without waking any body.",
      [](World& self, float x, float y) {
        self.mWorld->SetGravity(self.mUnits.ToVector("gravity", x, y));
      },
      Opt("gravityX", 0.f), Opt("gravityY", 0.f), kUSLuaLeaf);
  state.Method<&World::SetIterations>(
      "setIterations", "Sets the solver's passes. An omitted count is kept.",
      Opt("velocityIterations"), Opt("positionIterations"), kUSLuaLeaf);
  state.Method<&World::SetUnitsToMeters>("setUnitsToMeters", "Sets the length of a unit in metres.",
                                         Opt("unitsToMeters", 1.f), kUSLuaLeaf);

  state.Method(
      "setDebugDrawEnabled", "Restores the default debug drawing, or turns it off.",
      [](World& self, bool enable) { self.mDebugFlags = enable ? kDefaultDebugFlags : 0; },
      Opt("enable", false), kUSLuaLeaf);
  state.Method(
      "setDebugDrawFlags", "Chooses what a layer draws of the world, as a sum of DEBUG_DRAW flags.",
      [](World& self, uint32_t flags) { self.mDebugFlags = flags; },
      Opt("flags", kDefaultDebugFlags), kUSLuaLeaf);

  state.Method(
      "getAngularSleepTolerance", "Returns what was set, in degrees a second.",
      [](World& self) { return box2d::ToDegrees(self.mSleepSettings.angularTolerance); },
      kUSLuaLeaf);
  state.Method(
      "getLinearSleepTolerance", "Returns what was set.",
      [](World& self) { return self.mUnits.FromMeters(self.mSleepSettings.linearTolerance); },
      kUSLuaLeaf);
  state.Method(
      "getTimeToSleep", "Returns what was set.",
      [](World& self) { return self.mSleepSettings.time; }, kUSLuaLeaf);
  state.Method(
      "setAngularSleepTolerance", "Stores a value that has no effect on sleep.",
      [](World& self, float tolerance) {
        self.mSleepSettings.angularTolerance = box2d::ToRadians("tolerance", tolerance);
      },
      Opt("angularSleepTolerance", 0.f), kUSLuaLeaf);
  state.Method(
      "setLinearSleepTolerance", "Stores a value that has no effect on sleep.",
      [](World& self, float tolerance) {
        self.mSleepSettings.linearTolerance = self.mUnits.ToLength("tolerance", tolerance);
      },
      Opt("linearSleepTolerance", 0.f), kUSLuaLeaf);
  state.Method(
      "setTimeToSleep", "Stores a value that has no effect on sleep.",
      [](World& self, float time) {
        self.mSleepSettings.time = box2d::CheckMagnitude("time", time);
      },
      Opt("timeToSleep", 0.f), kUSLuaLeaf);
}
