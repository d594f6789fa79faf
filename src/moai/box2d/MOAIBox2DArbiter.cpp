#include "moai/box2d/MOAIBox2DArbiter.h"

#include <box2d/b2_contact.h>
#include <box2d/b2_world_callbacks.h>

#include "moai/box2d/MOAIBox2DFixture.h"

MOAIBox2DArbiter::MOAIBox2DArbiter() { RTTI_SINGLE(USLuaObject) }

tuff::Vec2 MOAIBox2DArbiter::GetContactNormal() const {
  if (!mSubject.contact || mSubject.contact->GetManifold()->pointCount == 0) return {0, 0};
  b2WorldManifold manifold{};
  mSubject.contact->GetWorldManifold(&manifold);
  return {manifold.normal.x, manifold.normal.y};
}

tuff::Vec2 MOAIBox2DArbiter::GetNormalFrom(const MOAIBox2DFixture& fixture) const {
  if (!mSubject.contact) return {0, 0};
  const auto is = [&](b2Fixture* native) {
    return MOAIBox2DPrim::Of<MOAIBox2DFixture>(*native) == &fixture;
  };
  if (is(mSubject.contact->GetFixtureA())) return GetContactNormal();
  if (!is(mSubject.contact->GetFixtureB()))
    USRefuse<"box2d.foreignFixture", "the fixture is not part of this contact">();
  return 0.f - GetContactNormal();
}

float MOAIBox2DArbiter::GetNormalImpulse() const {
  return mSubject.impulse ? SumOverPoints(mSubject.impulse->normalImpulses) : 0;
}

float MOAIBox2DArbiter::GetTangentImpulse() const {
  return mSubject.impulse ? SumOverPoints(mSubject.impulse->tangentImpulses) : 0;
}

float MOAIBox2DArbiter::SumOverPoints(const float* impulses) const {
  float sum = 0;
  for (int point = 0; point < mSubject.impulse->count; ++point) sum += impulses[point];
  return mSubject.units.FromMeters(sum);
}

void MOAIBox2DArbiter::SetContactEnabled(bool enabled) const {
  b2Contact* contact = mSubject.contact;
  if (!contact) return;
  // Never undo the precaution in MOAIBox2DFixture::SetSensor.
  const bool solvable = contact->GetManifold()->pointCount > 0 &&
                        !contact->GetFixtureA()->IsSensor() && !contact->GetFixtureB()->IsSensor();
  contact->SetEnabled(enabled && solvable);
}

void MOAIBox2DArbiter::RegisterLuaClass(USLuaState& state) {
  state.RefuseNew();
  state.Constant("ALL", ALL);
  state.Constant("BEGIN", BEGIN);
  state.Constant("END", END);
  state.Constant("POST_SOLVE", POST_SOLVE);
  state.Constant("PRE_SOLVE", PRE_SOLVE);
}

void MOAIBox2DArbiter::RegisterLuaFuncs(USLuaState& state) {
  state.RefuseNew();  // Moai's arbiter has it among its methods too.
  state.Method<&MOAIBox2DArbiter::GetContactNormal>(
      "getContactNormal", "Returns the normal from the first fixture called to the second.");
  state.Method<&MOAIBox2DArbiter::GetNormalFrom>(
      "getNormalFrom", "Returns the normal from one of the two fixtures to the other.", "fixture");
  state.Method<&MOAIBox2DArbiter::GetNormalImpulse>(
      "getNormalImpulse", "Returns the impulse along the normal; 0 outside POST_SOLVE.");
  state.Method<&MOAIBox2DArbiter::GetTangentImpulse>(
      "getTangentImpulse", "Returns the impulse of friction; 0 outside POST_SOLVE.");
  state.Method<&MOAIBox2DArbiter::SetContactEnabled>(
      "setContactEnabled", "With false, lets the fixtures pass through each other in this step.",
      Opt("enabled", false));
}
