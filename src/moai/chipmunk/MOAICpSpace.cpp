#include "moai/chipmunk/MOAICpSpace.h"

#include <bit>
#include <cfloat>

#include "moai/chipmunk/ChangeQueue.h"
#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICp.h"
#include "moai/chipmunk/MOAICpArbiter.h"
#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpShape.h"
#include "moai/chipmunk/Queries.h"

namespace internals = tuff::chipmunk::internals;
namespace chipmunk = tuff::chipmunk;
using chipmunk::ChangeQueue;

MOAICpSpace::MOAICpSpace() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAIDebugDrawable)
  RTTI_END
}

MOAICpSpace::~MOAICpSpace() { Dissolve(); }

cpSpace& MOAICpSpace::GetNative() {
  if (!mSpace) {
    mSpace = chipmunk::NewSpaceQuietly();
    cpSpaceSetUserData(mSpace, this);
  }
  if (!mWaitingShapes.empty() && !cpSpaceIsLocked(mSpace)) AddWaitingShapes();
  return *mSpace;
}

void MOAICpSpace::AddStaticShape(MOAICpShape& shape) { mWaitingShapes.emplace_back(&shape); }

// Chipmunk never balances its tree of shapes, so a row of tiles in order would make it a list. A
// large batch therefore goes in from coarse to fine.
void MOAICpSpace::AddWaitingShapes() {
  constexpr size_t kMostInOrder = 256;
  const std::vector<USWeak<MOAICpShape>> shapes = std::exchange(mWaitingShapes, {});
  const size_t widest = shapes.size() > kMostInOrder ? std::bit_floor(shapes.size()) : 1;
  for (size_t stride = widest; stride > 0; stride /= 2) {
    for (size_t i = 0; i < shapes.size(); i += stride) {
      MOAICpShape* shape = shapes[i];
      if (shape && shape->IsMissingFrom(*this)) cpSpaceAddShape(mSpace, &shape->GetNative());
    }
  }
}

MOAICpBody* MOAICpSpace::GetStaticBody() {
  if (!mStaticBody) mStaticBody.Set(*this, MOAICpBody::CreateStatic());
  return mStaticBody;
}

void MOAICpSpace::Dissolve() {
  mWaitingShapes.clear();
  if (mSpace) {
    WakeAll();
    internals::FreeSpace(std::exchange(mSpace, nullptr));
  }
  // Newest first, which is the order of the bodies' lists of constraints.
  while (!mPrims.empty()) {
    MOAICpPrim& prim = *mPrims.back();
    Unlist(prim);
    prim.ForgetFreedSpace();
  }
}

bool MOAICpSpace::HasRoomOrWarn() const {
  // The library recurses through its tree of shapes and its chains of bodies, to any depth.
  constexpr size_t kMaxPrims = 40000;
  if (mPrims.size() < kMaxPrims) return true;
  USWarn<"chipmunk.spaceFull", "a space holds at most {} bodies, shapes and constraints">(
      kMaxPrims);
  return false;
}

void MOAICpSpace::List(MOAICpPrim& prim) {
  prim.mIndexInSpace = static_cast<uint32_t>(mPrims.size());
  mPrims.push_back(&prim);
  prim.mSlotInSpace = HoldObject(prim);
  prim.mSpace = this;
}

void MOAICpSpace::Unlist(MOAICpPrim& prim) {
  mPrims.back()->mIndexInSpace = prim.mIndexInSpace;
  mPrims[prim.mIndexInSpace] = mPrims.back();
  mPrims.pop_back();
  DropSlot(std::exchange(prim.mSlotInSpace, kNoSlot));
  prim.mSpace = nullptr;
}

void MOAICpSpace::Insert(MOAICpPrim& prim) {
  ChangeQueue::Get().Run([space = USRef(this), item = USRef(&prim)] { item->MoveTo(space); });
}

void MOAICpSpace::Remove(MOAICpPrim& prim) {
  ChangeQueue::Get().Run([space = USRef(this), item = USRef(&prim)] {
    if (item->GetSpace() == space) item->MoveTo(nullptr);
  });
}

void MOAICpSpace::RehashShape(MOAICpShape& shape) {
  ChangeQueue::Get().Run([space = USRef(this), alive = USRef(&shape), native = &shape.GetNative()] {
    cpSpace* own = &space->GetNative();
    if (cpShapeGetSpace(native) == own) cpSpaceReindexShape(own, native);
  });
}

// cpSpaceReindexStatic is avoided: it misses a moved shape's new neighbours until they move too.
void MOAICpSpace::RehashStatic() {
  ChangeQueue::Get().Run([space = USRef(this)] {
    cpSpace& native = space->GetNative();
    std::vector<cpShape*> shapes;
    chipmunk::Search([&](cpShape* shape) { shapes.push_back(shape); }, cpSpaceEachShape, native);
    for (cpShape* shape : shapes) {
      const MOAICpBody& body = MOAICpBody::Of(*cpShapeGetBody(shape));
      if (body.IsStatic() || body.IsSleeping()) cpSpaceReindexShape(&native, shape);
    }
  });
}

void MOAICpSpace::WakeBodiesTouching(MOAICpShape& shape) {
  ChangeQueue::Get().Run([space = USRef(this), alive = USRef(&shape), native = &shape.GetNative()] {
    std::vector<cpShape*> touching;
    const auto add = [&](cpShape* other, cpContactPointSet* /*at*/) { touching.push_back(other); };
    chipmunk::Search(add, cpSpaceShapeQuery, space->GetNative(), native);
    for (const cpShape* other : touching) cpBodyActivate(cpShapeGetBody(other));
  });
}

void MOAICpSpace::SetSleepTimeThreshold(double seconds) {
  mSleepTimeThreshold = chipmunk::CheckNotNegative("threshold", seconds);
  ChangeQueue::Get().Run([space = USRef(this), seconds] {
    // At 0 the library would put moving bodies to sleep too.
    cpSpaceSetSleepTimeThreshold(&space->GetNative(), std::max(seconds, DBL_MIN));
    if (std::isinf(seconds)) space->WakeAll();
  });
}

void MOAICpSpace::WakeAll() {
  for (cpBody* body : chipmunk::ListBodies(*mSpace)) {
    if (cpBodyIsSleeping(body)) cpBodyActivate(body);
  }
}

void MOAICpSpace::NoteSleeper(MOAICpBody& body) { mNewSleepers.emplace_back(&body); }

void MOAICpSpace::SetCollisionHandler(uint32_t typeA, uint32_t typeB, uint32_t phases,
                                      USLuaFunction callback) {
  if (typeA > typeB) std::swap(typeA, typeB);
  if (!mArbiter) mArbiter.Set(*this, USNew<MOAICpArbiter>());
  Handler& handler = mHandlers[{typeA, typeB}];
  handler.phases = callback ? phases : 0;
  handler.callback.Set(*this, callback);

  cpCollisionHandler& native = *cpSpaceAddCollisionHandler(&GetNative(), typeA, typeB);
  native.userData = &handler;
  native.beginFunc = [](cpArbiter* arbiter, cpSpace* space, void* data) -> cpBool {
    return CallHandler(BEGIN, arbiter, space, data) ? cpTrue : cpFalse;
  };
  native.preSolveFunc = [](cpArbiter* arbiter, cpSpace* space, void* data) -> cpBool {
    return CallHandler(PRE_SOLVE, arbiter, space, data) ? cpTrue : cpFalse;
  };
  native.postSolveFunc = [](cpArbiter* arbiter, cpSpace* space, void* data) {
    CallHandler(POST_SOLVE, arbiter, space, data);
  };
  native.separateFunc = [](cpArbiter* arbiter, cpSpace* space, void* data) {
    CallHandler(SEPARATE, arbiter, space, data);
  };
}

bool MOAICpSpace::CallHandler(Phase phase, cpArbiter* arbiter, cpSpace* space, void* handler) {
  const auto& chosen = *static_cast<const Handler*>(handler);
  MOAICpArbiter* view = Of(*space).mArbiter;
  if ((chosen.phases & phase) == 0 || !view) return true;
  cpShape* a = nullptr;
  cpShape* b = nullptr;
  cpArbiterGetShapes(arbiter, &a, &b);
  view->SetSubject(arbiter);
  const USLuaScope scope;
  const bool answered = chosen.callback.CallForResults(scope, 1, phase, MOAICpShape::Of(*a),
                                                       MOAICpShape::Of(*b), *view);
  view->SetSubject(nullptr);
  return !answered || scope.GetValue(-1, true);
}

void MOAICpSpace::OnUpdate(float step) {
  // The solver divides by the step.
  constexpr double kShortestStep = 1e-9;
  constexpr double kLongestStep = 1e6;
  if (!(step >= kShortestStep)) return;
  const double seconds = std::min<double>(step, kLongestStep);
  ChangeQueue::Get().Run([space = USRef(this), seconds] { space->Step(seconds); });
}

void MOAICpSpace::Step(double seconds) {
  cpSpace& native = GetNative();
  const MOAICp& settings = MOAICp::Get();
  cpSpaceSetCollisionSlop(&native, settings.GetCollisionSlop());
  cpSpaceSetCollisionBias(&native, chipmunk::ToErrorBias(settings.GetBiasCoefficient(), seconds));
  // At 0 the library would free the contacts that it is about to solve.
  cpSpaceSetCollisionPersistence(&native, std::max(settings.GetContactPersistence(), 1U));
  for (MOAICpBody* sleeper : mNewSleepers) {
    if (sleeper && sleeper->IsSleeping()) sleeper->WakeIfTiedToOthers();
  }
  mNewSleepers.clear();

  cpSpaceStep(&native, seconds);

  bool overflowed = false;
  for (const cpBody* each : chipmunk::ListBodies(native)) {
    if (cpBodyIsSleeping(each)) continue;
    MOAICpBody& body = MOAICpBody::Of(*each);
    overflowed = overflowed || body.HasOverflowed();
    if (body.IsFlaggedForRemoval()) {
      ChangeQueue::Get().Run([flagged = USRef(&body)] { flagged->ObeyRemoveFlag(); });
    }
  }
  if (overflowed) RecoverFromOverflow();
}

// No limit on single values rules this out: a spring too stiff for the step will do. Left alone,
// NaN would spread through static bodies to everything that touches them.
void MOAICpSpace::RecoverFromOverflow() {
  USWarn<"chipmunk.overflow",
         "MOAICpSpace: a step overflowed, so the bodies involved were stopped">();
  for (MOAICpPrim* prim : mPrims) prim->RecoverFromOverflow();
  internals::ClearContactImpulses(*mSpace);
}
