#include "moai/box2d/ContactReporter.h"

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

#include "moai/box2d/FlushToZero.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DWorld.h"

namespace tuff::box2d {
namespace {

ContactReporter::Pair PairOf(b2Contact& contact) {
  return {MOAIBox2DPrim::Of<MOAIBox2DFixture>(*contact.GetFixtureA()),
          MOAIBox2DPrim::Of<MOAIBox2DFixture>(*contact.GetFixtureB())};
}

// A chain is always the contact's fixture A.
bool IsSensingBackOfChain(b2Contact& contact) {
  b2Fixture& first = *contact.GetFixtureA();
  if (!first.IsSensor() && !contact.GetFixtureB()->IsSensor()) return false;
  const auto* fixture = MOAIBox2DPrim::Of<MOAIBox2DFixture>(first);
  return fixture && fixture->IsBackSide(first);
}

}  // namespace

ContactReporter::ContactReporter(MOAIBox2DWorld& world) : mWorld(world) {
  mArbiter.Set(world, USNew<MOAIBox2DArbiter>());
  b2World& native = world.GetNative();
  for (b2Contact* contact = native.GetContactList(); contact; contact = contact->GetNext()) {
    if (contact->IsTouching() && IsSensingBackOfChain(*contact)) mMuted.insert(contact);
  }
  native.SetContactListener(this);
}

ContactReporter::Pairs ContactReporter::FindTouching(b2Body& body,
                                                     const MOAIBox2DFixture* only) const {
  Pairs pairs;
  for (b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
    if (!edge->contact->IsTouching() || mMuted.contains(edge->contact)) continue;
    const Pair pair = PairOf(*edge->contact);
    if (!pair.a || !pair.b || pair.a->HasEndedContacts() || pair.b->HasEndedContacts()) continue;
    if (!only || pair.a == only || pair.b == only) pairs.push_back(pair);
  }
  return pairs;
}

void ContactReporter::ReportEnds(const Pairs& pairs) {
  for (const Pair& pair : pairs) Report(MOAIBox2DArbiter::END, pair);
}

void ContactReporter::BeginContact(b2Contact* contact) {
  if (IsSensingBackOfChain(*contact)) {
    mMuted.insert(contact);
  } else {
    Report(MOAIBox2DArbiter::BEGIN, PairOf(*contact), contact);
  }
}

void ContactReporter::EndContact(b2Contact* contact) {
  if (!Unmute(contact) && mWorld.IsStepping()) Report(MOAIBox2DArbiter::END, PairOf(*contact));
}

void ContactReporter::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) {
  const Pair pair = PairOf(*contact);
  if (Unmute(contact)) Report(MOAIBox2DArbiter::BEGIN, pair, contact);
  Report(MOAIBox2DArbiter::PRE_SOLVE, pair, contact);
}

void ContactReporter::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
  Report(MOAIBox2DArbiter::POST_SOLVE, PairOf(*contact), contact, impulse);
}

void ContactReporter::Report(MOAIBox2DArbiter::Phase phase, Pair pair, b2Contact* contact,
                             const b2ContactImpulse* impulse) {
  if (!pair.a || !pair.b || !(pair.a->Handles(phase) || pair.b->Handles(phase))) return;
  if (!mArbiter) return;
  const FlushToZero notForScripts(false);
  mArbiter->SetSubject({contact, impulse, mWorld.GetUnits()});
  pair.a->CallHandler(phase, *pair.b, *mArbiter);
  pair.b->CallHandler(phase, *pair.a, *mArbiter);
  mArbiter->SetSubject({});
}

}  // namespace tuff::box2d
