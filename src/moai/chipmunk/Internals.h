#pragma once

#include <chipmunk/chipmunk.h>

struct cpConstraintClass;

// The only uses of Chipmunk's private structs. Each says why the public API cannot do its job.
namespace tuff::chipmunk::internals {

// The public setters of the next three groups of fields wake the bodies at once. From a collision
// handler that corrupts the contact graph, so Tuff wakes them after the step. A body's setters also
// abort while any of its values has overflowed, and a shape's abort on a negative material.
struct BodyFields {
  cpVect& velocity;
  double& spin;
  cpVect& force;
  double& torque;
  // The velocities that push overlapping shapes apart have no accessor at all.
  cpVect& biasVelocity;
  double& biasSpin;
};
struct ShapeFields {
  double& elasticity;
  double& friction;
  cpVect& surfaceVelocity;
  cpShapeFilter& filter;
  cpBool& isSensor;
  cpCollisionType& type;
};
struct ConstraintFields {
  double& maxForce;
  double& maxBias;
  double& errorBias;
};
BodyFields FieldsOf(cpBody& body);
ShapeFields FieldsOf(cpShape& shape);
ConstraintFields FieldsOf(cpConstraint& constraint);

// The public setters restart the body's idle time, so a body that they moved would never sleep.
void SetPose(cpBody& body, cpVect position, double radians);
// cpBodySetMass aborts on infinity, and cpBodySetType would also stop the body.
void SetMass(cpBody& body, double mass, double moment);
// cpSpaceSetGravity wakes sleeping bodies, and Moai's setGravity does not.
void SetGravity(cpSpace& space, cpVect gravity);

// Makes a pin joint. cpPinJointNew prints a warning if the anchors coincide, and the setters that
// could move them afterwards wake the bodies.
cpConstraint* NewPinQuietly(cpBody& a, cpBody& b, cpVect onA, cpVect onB);

// Makes the shape round its world coordinates to a grid. Chipmunk's search for the depth of an
// overlap aborts when rounding makes its tests disagree, as with equal boxes that are lined up. On
// a grid those tests are exact. No public hook runs between moving a shape and colliding it.
void SnapToGrid(cpShape& shape);
// Returns the number that the space gave the shape, which has no getter.
cpHashValue GetSerialNumber(const cpShape& shape);

// Sleeping groups have no getter. Two bodies that are awake count as being in the same group.
bool AreInSameSleepingGroup(const cpBody& a, const cpBody& b);
// Takes a contact off its bodies' lists. Publicly that needs a shape's removal, which calls
// handlers.
void Unlink(cpArbiter& arbiter);

// A constraint cannot be skipped for one step through the public API, and the solver aborts on one
// that neither body can respond to. A null solver makes the constraint do nothing.
const cpConstraintClass* GetSolver(const cpConstraint& constraint);
void SetSolver(cpConstraint& constraint, const cpConstraintClass* solver);

// These clear the impulses that are kept for warm starting, which have no setter. After an overflow
// they hold NaN. The constraint must have its own solver.
void ClearImpulse(cpConstraint& constraint);
void ClearContactImpulses(cpSpace& space);

// Removes the constraint from its space. cpSpaceRemoveConstraint alone recurses once for each newer
// constraint of a body, and can overflow the stack.
void RemoveFromSpace(cpConstraint& constraint);

// cpSpaceFree leaves the space's contents pointing at it and at its contacts. Removing them first
// would call handlers and take quadratic time, so these cut the links instead.
void FreeSpace(cpSpace* space);
void ForgetFreedSpace(cpBody& body);
void ForgetFreedSpace(cpShape& shape);
void ForgetFreedSpace(cpConstraint& constraint);

}  // namespace tuff::chipmunk::internals
