#include "moai/box2d/MOAIBox2DWorld.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include "moai/box2d/ContactReporter.h"
#include "moai/box2d/FlushToZero.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/TinyValues.h"

namespace box2d = tuff::box2d;

namespace {

struct NearestHit : b2RayCastCallback {
  float ReportFixture(b2Fixture* hit, const b2Vec2& where, const b2Vec2& /*normal*/,
                      float fraction) override {
    fixture = hit;
    point = where;
    return fraction;
  }

  b2Fixture* fixture = nullptr;
  b2Vec2 point{0, 0};
};

}  // namespace

MOAIBox2DWorld::MOAIBox2DWorld() : mWorld(std::make_unique<b2World>(b2Vec2(0, 0))) {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAIDebugDrawable)
  RTTI_END
  mWorld->SetContactListener(nullptr);
}

MOAIBox2DWorld::~MOAIBox2DWorld() {
  const auto abandon = [](MOAIBox2DPrim* prim) {
    if (prim) prim->mWorld = nullptr;
  };
  for (b2Joint* joint = mWorld->GetJointList(); joint; joint = joint->GetNext()) {
    abandon(MOAIBox2DPrim::Of<MOAIBox2DJoint>(*joint));
  }
  for (b2Body* body = mWorld->GetBodyList(); body; body = body->GetNext()) {
    abandon(MOAIBox2DPrim::Of<MOAIBox2DBody>(*body));
    for (b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
      abandon(MOAIBox2DPrim::Of<MOAIBox2DFixture>(*fixture));
    }
  }
}

void MOAIBox2DWorld::SetUnitsToMeters(float metersPerUnit) {
  constexpr float kLimit = box2d::kMaxCoordinate;
  if (!(metersPerUnit >= 1 / kLimit && metersPerUnit <= kLimit)) {
    USRefuse<"box2d.unit", "a unit must be from {:g} to {:g} metres, got {}">(1 / kLimit, kLimit,
                                                                              metersPerUnit);
  }
  mUnits = box2d::Units(metersPerUnit);
  for (b2Body* native = mWorld->GetBodyList(); native; native = native->GetNext()) {
    if (auto* body = MOAIBox2DPrim::Of<MOAIBox2DBody>(*native)) body->ScheduleUpdate();
  }
}

void MOAIBox2DWorld::SetIterations(std::optional<size_t> velocity, std::optional<size_t> position) {
  constexpr size_t kMaxIterations = 10000;
  const size_t most = std::max(velocity.value_or(0), position.value_or(0));
  if (most > kMaxIterations)
    USRefuse<"box2d.iterations", "at most {} iterations, got {}">(kMaxIterations, most);
  if (velocity) mVelocityIterations = static_cast<int>(*velocity);
  if (position) mPositionIterations = static_cast<int>(*position);
}

std::optional<MOAIBox2DWorld::RayHit> MOAIBox2DWorld::CastRay(float fromX, float fromY, float toX,
                                                              float toY) const {
  const b2Vec2 from = mUnits.ToPoint("start", fromX, fromY);
  const b2Vec2 to = mUnits.ToPoint("end", toX, toY);
  if (b2DistanceSquared(from, to) < FLT_MIN) return std::nullopt;
  NearestHit hit;
  mWorld->RayCast(&hit, from, to);
  if (!hit.fixture) return std::nullopt;
  return RayHit{mUnits.FromMeters(hit.point), MOAIBox2DPrim::Of<MOAIBox2DFixture>(*hit.fixture)};
}

void MOAIBox2DWorld::RefuseIfStepping() const {
  if (mStepping) {
    USRefuse<"box2d.locked",
             "the world is locked during its step; do this outside the collision handler",
             USLogId::Box2DWorldIsLocked>();
  }
}

void MOAIBox2DWorld::Destroy(MOAIBox2DPrim& prim) {
  if (std::exchange(prim.mAwaitsDestruction, true)) return;
  mDestructionQueues[static_cast<size_t>(prim.mKind)].emplace_back(&prim);
  if (!mQueuesDestructions) RunQueuedDestructions();
}

void MOAIBox2DWorld::RunQueuedDestructions() {
  const USLuaRuntime::Walk walk;
  mQueuesDestructions = true;
  // The handlers for END may add to any of the queues.
  for (bool again = true; again;) {
    again = false;
    for (std::vector<USWeak<MOAIBox2DPrim>>& queue : mDestructionQueues) {
      for (size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert)
        MOAIBox2DPrim* prim = queue[next];
        if (prim && !prim->IsDestroyed()) prim->DestroyNow();
        again = true;
      }
      queue.clear();
    }
  }
  mQueuesDestructions = false;
}

void MOAIBox2DWorld::ResetMassAfterStep(MOAIBox2DBody& body) { mStaleMasses.emplace_back(&body); }

void MOAIBox2DWorld::EndContactsBy(b2Body& body, const std::function<void()>& change) {
  if (!mReporter) return change();
  const USLuaRuntime::Walk walk;
  const box2d::ContactReporter::Pairs touching = mReporter->FindTouching(body, nullptr);
  change();
  const bool nested = std::exchange(mQueuesDestructions, true);
  mReporter->ReportEnds(touching);
  if (!nested) RunQueuedDestructions();
}

void MOAIBox2DWorld::StartReportingContacts() {
  if (!mReporter) mReporter = std::make_unique<box2d::ContactReporter>(*this);
}

void MOAIBox2DWorld::OnUpdate(float step) {
  // The solver scales impulses by the ratio of two steps, and aborts unless that is finite.
  constexpr float kShortestStep = 1e-9f;
  constexpr float kLongestStep = 1e6f;
  step = step >= kShortestStep ? std::min(step, kLongestStep) : 0;

  const USLuaRuntime::Walk walk;
  box2d::ZeroTinyPoses(*mWorld);
  PrepareJoints();
  mQueuesDestructions = true;
  mStepping = true;
  {
    const box2d::FlushToZero flush(true);
    mWorld->Step(step, mVelocityIterations, mPositionIterations);
  }
  mStepping = false;
  if (step > 0) mWorld->SetWarmStarting(true);

  for (MOAIBox2DBody* body : mStaleMasses) {
    if (body) body->ResetMassData();
  }
  mStaleMasses.clear();
  if (!MarkMovedBodies()) RecoverFromOverflow();
  RunQueuedDestructions();
}

void MOAIBox2DWorld::PrepareJoints() {
  for (b2Joint* native = mWorld->GetJointList(); native;) {
    auto* joint = MOAIBox2DPrim::Of<MOAIBox2DJoint>(*native);
    native = native->GetNext();  // A gear may destroy itself.
    if (joint) joint->PrepareStep();
  }
}

bool MOAIBox2DWorld::MarkMovedBodies() {
  bool healthy = true;
  for (b2Body* native = mWorld->GetBodyList(); native; native = native->GetNext()) {
    if (MOAIBox2DBody::HasOverflowed(*native)) healthy = false;
    if (!native->IsAwake() || !native->IsEnabled()) continue;
    if (auto* body = MOAIBox2DPrim::Of<MOAIBox2DBody>(*native)) body->ScheduleUpdate();
  }
  return healthy;
}

// No limit on single values rules this out: a huge force on a tiny mass will do, or joints that
// fight each other. Left alone, a body at NaN would touch and spoil every other.
void MOAIBox2DWorld::RecoverFromOverflow() {
  USWarn<"box2d.overflow",
         "MOAIBox2DWorld: a step overflowed, so the bodies involved were put back and stopped">();
  for (b2Body* native = mWorld->GetBodyList(); native; native = native->GetNext()) {
    if (!MOAIBox2DBody::HasOverflowed(*native)) continue;
    if (auto* body = MOAIBox2DPrim::Of<MOAIBox2DBody>(*native)) body->RecoverFromOverflow();
  }
  // The impulses that joints keep for warm starting have overflowed too.
  mWorld->SetWarmStarting(false);
  for (b2Joint* native = mWorld->GetJointList(); native; native = native->GetNext()) {
    if (auto* joint = MOAIBox2DPrim::Of<MOAIBox2DJoint>(*native)) joint->ForgetLimitImpulses();
  }
}
