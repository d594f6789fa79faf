#pragma once

#include <box2d/b2_world_callbacks.h>

#include <unordered_set>
#include <vector>

#include "moai/box2d/MOAIBox2DArbiter.h"

class MOAIBox2DFixture;
class MOAIBox2DWorld;

namespace tuff::box2d {

// Calls the fixtures' collision handlers. The library also ends contacts outside a step, in the
// middle of a change to its lists; those are gathered and reported before or after the change.
class ContactReporter : public b2ContactListener {
 public:
  struct Pair {
    MOAIBox2DFixture* a;
    MOAIBox2DFixture* b;
  };
  using Pairs = std::vector<Pair>;

  // Starts listening.
  explicit ContactReporter(MOAIBox2DWorld& world);

  // The pairs that `body` is touching with, optionally only with one of its fixtures.
  Pairs FindTouching(b2Body& body, const MOAIBox2DFixture* only) const;
  void ReportEnds(const Pairs& pairs);

  void BeginContact(b2Contact* contact) override;
  void EndContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
  void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

 private:
  bool Unmute(const b2Contact* contact) { return !mMuted.empty() && mMuted.erase(contact) > 0; }
  void Report(MOAIBox2DArbiter::Phase phase, Pair pair, b2Contact* contact = nullptr,
              const b2ContactImpulse* impulse = nullptr);

  MOAIBox2DWorld& mWorld;
  USLuaMember<MOAIBox2DArbiter> mArbiter;
  // A sensor touches both sides of a chain at once, and only the front's contact is reported.
  std::unordered_set<const b2Contact*> mMuted;
};

}  // namespace tuff::box2d
