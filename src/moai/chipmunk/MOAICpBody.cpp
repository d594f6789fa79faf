#include "moai/chipmunk/MOAICpBody.h"

#include "moai/chipmunk/ChangeQueue.h"
#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpConstraint.h"
#include "moai/chipmunk/MOAICpShape.h"
#include "moai/chipmunk/MOAICpSpace.h"
#include "moai/chipmunk/Queries.h"

namespace internals = tuff::chipmunk::internals;
namespace chipmunk = tuff::chipmunk;
using chipmunk::ChangeQueue;
using chipmunk::kMaxCoordinate;
using chipmunk::kMaxMagnitude;

namespace {

// Keeps the products of inverse masses from overflowing or becoming 0.
double ToSolvableMass(double mass) {
  return mass > kMaxMagnitude ? INFINITY : std::max(mass, 1 / kMaxMagnitude);
}

bool IsWithin(cpVect vector, double limit) {
  return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit;
}

}  // namespace

MOAICpBody::MOAICpBody() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAITransformBase)
  RTTI_EXTEND(MOAICpPrim)
  RTTI_END
  cpBodySetUserData(mBody, this);
  cpBodySetVelocityUpdateFunc(mBody, IntegrateVelocity);
  cpBodySetPositionUpdateFunc(mBody, IntegratePosition);
  ShowMassToLibrary();
}

MOAICpBody::~MOAICpBody() {
  DissolveSpace();
  while (MOAICpSpace* space = FindSpaceOfAttachments()) space->Dissolve();
  cpBodyFree(mBody);
}

// Returns any space that simulates one of the body's shapes or constraints, or null.
MOAICpSpace* MOAICpBody::FindSpaceOfAttachments() const {
  cpSpace* found = nullptr;
  chipmunk::ForEach(cpBodyEachShape, mBody,
                    [&](cpShape* shape) { found = cpShapeGetSpace(shape); });
  chipmunk::ForEach(cpBodyEachConstraint, mBody,
                    [&](cpConstraint* constraint) { found = cpConstraintGetSpace(constraint); });
  return found ? &MOAICpSpace::Of(*found) : nullptr;
}

USRef<MOAICpBody> MOAICpBody::Create(double mass, double moment) {
  USRef<MOAICpBody> body = USNew<MOAICpBody>();
  if (!(mass > 0 && moment > 0)) {
    USWarn<"chipmunk.massReplaced", "the mass and the moment must be above 0; 1 is used instead">();
  }
  body->mMass = mass > 0 ? mass : 1;
  body->mMoment = moment > 0 ? moment : 1;
  return body;
}

USRef<MOAICpBody> MOAICpBody::CreateStatic() {
  USRef<MOAICpBody> body = Create(INFINITY, INFINITY);
  cpBodySetType(body->mBody, CP_BODY_TYPE_STATIC);
  return body;
}

bool MOAICpBody::IsAvailableTo(const MOAICpSpace& space) const {
  return IsStatic() || !GetSpace() || GetSpace() == &space;
}

void MOAICpBody::SyncWithSpace() {
  if (IsStatic()) return;
  if (GetSpace()) {
    mRemoveFlag = NONE;
    SyncAttachments();
    cpSpaceAddBody(&GetSpace()->GetNative(), mBody);
    ShowMassToLibrary();
  } else {
    cpSpaceRemoveBody(cpBodyGetSpace(mBody), mBody);
    ShowMassToLibrary();
    SyncAttachments();
  }
}

// Shapes go by index, because a handler for SEPARATE may add one.
void MOAICpBody::SyncAttachments() {
  for (size_t index = mShapes.size(); index-- > 0;) {
    if (mShapes[index]) mShapes[index]->SyncWithSpace();
  }
  for (MOAICpConstraint* constraint : mConstraints) {
    if (constraint) constraint->SyncWithSpace();
  }
}

void MOAICpBody::ForgetFreedSpace() {
  internals::ForgetFreedSpace(*mBody);
  ShowMassToLibrary();
}

void MOAICpBody::KeepShape(MOAICpShape& shape) { mShapes.emplace_back().Set(*this, &shape); }

void MOAICpBody::NoteConstraint(MOAICpConstraint& constraint) {
  if (mConstraints.size() == mConstraints.capacity()) {
    std::erase_if(mConstraints, [](const USWeak<MOAICpConstraint>& known) { return !known; });
  }
  mConstraints.emplace_back(&constraint);
}

void MOAICpBody::SetMass(double mass) { ChangeMass("mass", mMass, mass); }

void MOAICpBody::SetMoment(double moment) { ChangeMass("moment", mMoment, moment); }

void MOAICpBody::ChangeMass(const char* what, double& part, double value) {
  if (!(value > 0)) USRefuse<"chipmunk.notPositive", "the {} must be above 0, got {}">(what, value);
  if (IsStatic() && !std::isinf(value))
    USRefuse<"chipmunk.staticMass", "a static body's {} is infinite">(what);
  part = value;
  ChangeQueue::Get().Run([body = USRef(this)] {
    cpBodyActivate(body->mBody);
    body->ShowMassToLibrary();
  });
}

void MOAICpBody::ShowMassToLibrary() {
  if (!cpBodyGetSpace(mBody)) return internals::SetMass(*mBody, INFINITY, INFINITY);
  internals::SetMass(*mBody, ToSolvableMass(mMass), ToSolvableMass(mMoment));
}

void MOAICpBody::SetPosition(double x, double y) {
  Place(chipmunk::CheckPoint("position", x, y), cpBodyGetAngle(mBody));
  Wake();
}

void MOAICpBody::SetAngle(double radians) {
  Place(cpBodyGetPosition(mBody), chipmunk::CheckNumber("angle", radians));
  Wake();
}

void MOAICpBody::Place(cpVect position, double radians) {
  internals::SetPose(*mBody, position, radians);
  ScheduleUpdate();
}

void MOAICpBody::SetMotion(cpVect velocity, double angularVelocity) {
  chipmunk::CheckVector("velocity", velocity.x, velocity.y);
  const double spin = chipmunk::CheckNumber("angular velocity", angularVelocity);
  Wake();  // This comes before the change, as it may make a leaf call start again.
  const internals::BodyFields fields = internals::FieldsOf(*mBody);
  fields.spin = spin;
  fields.velocity = velocity;
}

void MOAICpBody::SetForces(cpVect force, double torque) {
  chipmunk::CheckVector("force", force.x, force.y);
  const double turn = chipmunk::CheckNumber("torque", torque);
  Wake();
  const internals::BodyFields fields = internals::FieldsOf(*mBody);
  fields.torque = turn;
  fields.force = force;
}

void MOAICpBody::ApplyForce(double x, double y, double offsetX, double offsetY) {
  const cpVect force{x, y};
  SetForces(cpBodyGetForce(mBody) + force,
            cpBodyGetTorque(mBody) + cpvcross({offsetX, offsetY}, force));
}

void MOAICpBody::ApplyImpulse(double x, double y, double offsetX, double offsetY) {
  const cpVect impulse = chipmunk::CheckVector("impulse", x, y);
  const cpVect offset = chipmunk::CheckPoint("offset", offsetX, offsetY);
  SetMotion(cpBodyGetVelocity(mBody) + impulse * (1 / mMass),
            cpBodyGetAngularVelocity(mBody) + cpvcross(offset, impulse) / mMoment);
}

// Unlike cpBodyUpdateVelocity, this keeps the forces, and lets a body of infinite mass fall.
void MOAICpBody::IntegrateVelocity(cpBody* body, cpVect gravity, double damping, double step) {
  const internals::BodyFields fields = internals::FieldsOf(*body);
  const cpVect acceleration = gravity + fields.force * (1 / cpBodyGetMass(body));
  fields.velocity = fields.velocity * damping + acceleration * step;
  fields.spin = fields.spin * damping + fields.torque * (1 / cpBodyGetMoment(body)) * step;
}

// Unlike cpBodyUpdatePosition, this stops a body that runs away instead of aborting.
void MOAICpBody::IntegratePosition(cpBody* body, double step) {
  const internals::BodyFields fields = internals::FieldsOf(*body);
  const cpVect velocity = fields.velocity + std::exchange(fields.biasVelocity, cpvzero);
  const double spin = fields.spin + std::exchange(fields.biasSpin, 0);
  const cpVect position = cpBodyGetPosition(body) + velocity * step;
  const double angle = cpBodyGetAngle(body) + spin * step;
  if (IsWithin(position, kMaxCoordinate) && std::abs(angle) <= kMaxMagnitude) {
    Of(*body).Place(position, angle);
  } else {
    fields.velocity = cpvzero;
    fields.spin = 0;
  }
}

bool MOAICpBody::HasOverflowed() const {
  const internals::BodyFields fields = internals::FieldsOf(*mBody);
  return !IsWithin(fields.velocity, kMaxMagnitude) ||
         !IsWithin(fields.biasVelocity, kMaxMagnitude) ||
         !IsWithin({fields.spin, fields.biasSpin}, kMaxMagnitude);
}

void MOAICpBody::RecoverFromOverflow() {
  if (!HasOverflowed()) return;
  const internals::BodyFields fields = internals::FieldsOf(*mBody);
  fields.velocity = fields.biasVelocity = cpvzero;
  fields.spin = fields.biasSpin = 0;
}

void MOAICpBody::Wake() {
  if (IsSleeping()) {
    ChangeQueue::Get().Run([body = USRef(this)] { cpBodyActivate(body->mBody); });
  } else {
    cpBodyActivate(mBody);  // Only restarts the count of idle time.
  }
}

void MOAICpBody::Sleep(MOAICpBody* group) {
  ChangeQueue::Get().Run([body = USRef(this), with = USRef(group)] { body->SleepNow(with); });
}

void MOAICpBody::SleepNow(MOAICpBody* group) {
  if (cpBodyGetType(mBody) != CP_BODY_TYPE_DYNAMIC) {
    return USWarn<"chipmunk.cannotSleep",
                  "only a body of finite mass that is in a space can sleep">();
  }
  if (std::isinf(cpSpaceGetSleepTimeThreshold(cpBodyGetSpace(mBody)))) {
    return USWarn<"chipmunk.sleepIsOff",
                  "sleeping is off in this space; call setSleepTimeThreshold first">();
  }
  if (group && (!group->IsSleeping() || group->GetSpace() != GetSpace())) {
    return USWarn<"chipmunk.sleepGroup", "the group must be a sleeping body of the same space">();
  }
  if (IsSleeping()) {
    if (group && !internals::AreInSameSleepingGroup(*group->mBody, *mBody)) {
      USWarn<"chipmunk.otherSleepGroup", "the body already sleeps in another group">();
    }
    return;
  }
  // The library keeps a sleeper's contacts, which is only sound with static bodies and its group.
  chipmunk::ForEach(cpBodyEachArbiter, mBody, [](cpArbiter* arbiter) {
    cpBody* own = nullptr;
    cpBody* other = nullptr;
    cpArbiterGetBodies(arbiter, &own, &other);
    if (!Of(*other).IsStatic()) internals::Unlink(*arbiter);
  });
  cpBodySleepWithGroup(mBody, group ? group->mBody : nullptr);
  GetSpace()->NoteSleeper(*this);
}

void MOAICpBody::WakeIfTiedToOthers() {
  bool isTied = false;
  chipmunk::ForEach(cpBodyEachConstraint, mBody, [&](const cpConstraint* tie) {
    for (const cpBody* end : {cpConstraintGetBodyA(tie), cpConstraintGetBodyB(tie)}) {
      isTied = isTied || (!Of(*end).IsStatic() && !internals::AreInSameSleepingGroup(*end, *mBody));
    }
  });
  if (isTied) cpBodyActivate(mBody);
}

void MOAICpBody::SetRemoveFlag(int flag) {
  if (flag < NONE || flag > REMOVE_BODY_AND_SHAPES) {
    USRefuse<"chipmunk.removeFlag",
             "the flag must be NONE, REMOVE_BODY or REMOVE_BODY_AND_SHAPES, got {}">(flag);
  }
  mRemoveFlag = static_cast<RemoveFlag>(flag);
}

void MOAICpBody::ObeyRemoveFlag() {
  const MOAICpSpace* space = GetSpace();
  if (!space || mRemoveFlag == NONE) return;
  if (mRemoveFlag == REMOVE_BODY_AND_SHAPES) {
    for (size_t index = mShapes.size(); index-- > 0;) {
      MOAICpShape* shape = mShapes[index];
      if (shape && shape->GetSpace() == space) shape->MoveTo(nullptr);
    }
  }
  MoveTo(nullptr);
}

void MOAICpBody::OnDepNodeUpdate() {
  const cpVect axis = cpBodyGetRotation(mBody);
  const cpVect position = cpBodyGetPosition(mBody);
  mLocalToWorldMtx.x = {axis.x, axis.y, 0};
  mLocalToWorldMtx.y = {-axis.y, axis.x, 0};
  mLocalToWorldMtx.origin = {position.x, position.y, 0};
}
