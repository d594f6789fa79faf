#include "moai/chipmunk/Internals.h"

extern "C" {
#include <chipmunk/chipmunk_private.h>
}

#include <cmath>
#include <span>
#include <utility>

namespace tuff::chipmunk::internals {
namespace {

template <class Derived, class Base>
Derived& As(Base& base) {
  return reinterpret_cast<Derived&>(base);
}

std::span<cpArbiter*> ArbitersOf(const cpSpace& space) {
  return {reinterpret_cast<cpArbiter**>(space.arbiters->arr),
          static_cast<size_t>(space.arbiters->num)};
}

void Snap(cpVect& point) {
  // With the limit on a shape's coordinates, this keeps sums of their differences within 53 bits.
  constexpr double kCellsPerUnit = 1U << 24U;
  point = cpv(std::rint(point.x * kCellsPerUnit), std::rint(point.y * kCellsPerUnit)) *
          (1 / kCellsPerUnit);
}

void Snap(cpCircleShape& circle) { Snap(circle.tc); }

void Snap(cpSegmentShape& segment) {
  Snap(segment.ta);
  Snap(segment.tb);
}

void Snap(cpPolyShape& polygon) {
  for (int i = 0; i < polygon.count; ++i) Snap(polygon.planes[i].v0);
}

// Gives the shape a copy of its class that snaps after each move.
template <class Shape>
void UseSnappingClass(cpShape& shape) {
  static const cpShapeClass* const kPlain = shape.klass;
  static const cpShapeClass kSnapping = [] {
    cpShapeClass copy = *kPlain;
    copy.cacheData = [](cpShape* moved, cpTransform pose) {
      cpBB bounds = kPlain->cacheData(moved, pose);
      Snap(As<Shape>(*moved));
      // The search starts across the line between two shapes' centres. Equal polygons at one spot
      // have no such line and would never separate, so each shape's bounds differ very slightly.
      constexpr cpHashValue kVariants = 65536;
      constexpr double kDifference = 1e-9;
      bounds.r += kDifference * static_cast<double>(moved->hashid % kVariants);
      return bounds;
    };
    return copy;
  }();
  shape.klass = &kSnapping;
}

// Moves the constraint to the front of its bodies' lists, so that its removal does not recurse.
void PutFirstOnBodies(cpConstraint& constraint) {
  for (cpBody* body : {constraint.a, constraint.b}) {
    const auto linkAfter = [body](cpConstraint& each) {
      return each.a == body ? &each.next_a : &each.next_b;
    };
    cpConstraint** link = &body->constraintList;
    while (*link != &constraint) link = linkAfter(**link);
    *link = *linkAfter(constraint);
    *linkAfter(constraint) = std::exchange(body->constraintList, &constraint);
  }
}

}  // namespace

BodyFields FieldsOf(cpBody& body) {
  return {body.v, body.w, body.f, body.t, body.v_bias, body.w_bias};
}

ShapeFields FieldsOf(cpShape& shape) {
  return {shape.e, shape.u, shape.surfaceV, shape.filter, shape.sensor, shape.type};
}

ConstraintFields FieldsOf(cpConstraint& constraint) {
  return {constraint.maxForce, constraint.maxBias, constraint.errorBias};
}

void SetPose(cpBody& body, cpVect position, double radians) {
  body.p = position;
  body.a = radians;
  body.transform = cpTransformRigid(position, radians);
}

void SetMass(cpBody& body, double mass, double moment) {
  body.m = mass;
  body.i = moment;
  body.m_inv = 1 / mass;
  body.i_inv = 1 / moment;
}

void SetGravity(cpSpace& space, cpVect gravity) { space.gravity = gravity; }

cpConstraint* NewPinQuietly(cpBody& a, cpBody& b, cpVect onA, cpVect onB) {
  const double length = cpvdist(cpBodyLocalToWorld(&a, onA), cpBodyLocalToWorld(&b, onB));
  cpConstraint* pin = cpPinJointNew(&a, &b, onA, length > 0 ? onB : onB + cpv(1, 0));
  As<cpPinJoint>(*pin).anchorB = onB;
  As<cpPinJoint>(*pin).dist = length;
  return pin;
}

void SnapToGrid(cpShape& shape) {
  if (shape.klass->type == CP_POLY_SHAPE) return UseSnappingClass<cpPolyShape>(shape);
  if (shape.klass->type == CP_SEGMENT_SHAPE) return UseSnappingClass<cpSegmentShape>(shape);
  UseSnappingClass<cpCircleShape>(shape);
}

cpHashValue GetSerialNumber(const cpShape& shape) { return shape.hashid; }

bool AreInSameSleepingGroup(const cpBody& a, const cpBody& b) {
  return a.sleeping.root == b.sleeping.root;
}

void Unlink(cpArbiter& arbiter) { cpArbiterUnthread(&arbiter); }

const cpConstraintClass* GetSolver(const cpConstraint& constraint) { return constraint.klass; }

void SetSolver(cpConstraint& constraint, const cpConstraintClass* solver) {
  static constexpr auto kNothing = [](cpConstraint* /*constraint*/, double /*step*/) {};
  static constexpr cpConstraintClass kResting{kNothing, kNothing, kNothing,
                                              [](cpConstraint* /*constraint*/) { return 0.0; }};
  constraint.klass = solver ? solver : &kResting;
}

void ClearImpulse(cpConstraint& constraint) {
  cpConstraint* any = &constraint;
  if (cpConstraintIsDampedRotarySpring(any)) As<cpDampedRotarySpring>(constraint).jAcc = 0;
  if (cpConstraintIsDampedSpring(any)) As<cpDampedSpring>(constraint).jAcc = 0;
  if (cpConstraintIsGearJoint(any)) As<cpGearJoint>(constraint).jAcc = 0;
  if (cpConstraintIsGrooveJoint(any)) As<cpGrooveJoint>(constraint).jAcc = cpvzero;
  if (cpConstraintIsPinJoint(any)) As<cpPinJoint>(constraint).jnAcc = 0;
  if (cpConstraintIsPivotJoint(any)) As<cpPivotJoint>(constraint).jAcc = cpvzero;
  if (cpConstraintIsRatchetJoint(any)) As<cpRatchetJoint>(constraint).jAcc = 0;
  if (cpConstraintIsRotaryLimitJoint(any)) As<cpRotaryLimitJoint>(constraint).jAcc = 0;
  if (cpConstraintIsSimpleMotor(any)) As<cpSimpleMotor>(constraint).jAcc = 0;
  if (cpConstraintIsSlideJoint(any)) As<cpSlideJoint>(constraint).jnAcc = 0;
}

void ClearContactImpulses(cpSpace& space) {
  for (cpArbiter* arbiter : ArbitersOf(space)) {
    for (cpContact& contact : std::span(arbiter->contacts, static_cast<size_t>(arbiter->count))) {
      contact.jnAcc = contact.jtAcc = 0;
    }
  }
}

void RemoveFromSpace(cpConstraint& constraint) {
  PutFirstOnBodies(constraint);
  cpSpaceRemoveConstraint(constraint.space, &constraint);
}

void FreeSpace(cpSpace* space) {
  for (cpArbiter* arbiter : ArbitersOf(*space)) cpArbiterUnthread(arbiter);
  cpSpaceFree(space);
}

void ForgetFreedSpace(cpBody& body) { body.space = nullptr; }

void ForgetFreedSpace(cpShape& shape) {
  if (std::exchange(shape.space, nullptr)) cpBodyRemoveShape(shape.body, &shape);
}

void ForgetFreedSpace(cpConstraint& constraint) {
  if (!std::exchange(constraint.space, nullptr)) return;
  PutFirstOnBodies(constraint);
  cpBodyRemoveConstraint(constraint.a, &constraint);
  cpBodyRemoveConstraint(constraint.b, &constraint);
}

}  // namespace tuff::chipmunk::internals
