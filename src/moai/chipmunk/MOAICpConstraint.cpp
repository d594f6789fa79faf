#include "moai/chipmunk/MOAICpConstraint.h"

#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpSpace.h"

namespace internals = tuff::chipmunk::internals;
namespace chipmunk = tuff::chipmunk;

namespace {

using chipmunk::CheckNotNegative;
using chipmunk::CheckNumber;
using chipmunk::CheckPoint;
using Constraint = MOAICpConstraint;

constexpr Constraint::Traits kRotary{.isRotary = true};

// Infinity is allowed.
double CheckLimit(double limit) {
  if (std::isnan(limit)) USRefuse<"chipmunk.limit", "a limit must not be NaN">();
  return limit;
}

void BindLinearFactories(USLuaState& state) {
  state.Function(
      "newDampedSpring", "Makes a spring between a point on each body.",
      [](MOAICpBody& a, MOAICpBody& b, double x1, double y1, double x2, double y2, double length,
         double stiffness, double damping) {
        return Constraint::Wrap(
            cpDampedSpringNew(&a.GetNative(), &b.GetNative(), CheckPoint("anchor", x1, y1),
                              CheckPoint("anchor", x2, y2), CheckNumber("rest length", length),
                              CheckNumber("stiffness", stiffness), CheckNumber("damping", damping)),
            {});
      },
      "first", "second", "x1", "y1", "x2", "y2", "restLength", "stiffness", "damping");
  state.Function(
      "newGrooveJoint", "Makes a point on the second body slide along a line on the first.",
      [](MOAICpBody& a, MOAICpBody& b, double x1, double y1, double x2, double y2, double x,
         double y) {
        const cpVect from = CheckPoint("groove", x1, y1);
        const cpVect to = CheckPoint("groove", x2, y2);
        const cpVect anchor = CheckPoint("anchor", x, y);
        return Constraint::Wrap(
            cpGrooveJointNew(&a.GetNative(), &b.GetNative(), from, to, anchor),
            {.reachA = std::max(cpvlength(from), cpvlength(to)), .reachB = cpvlength(anchor)});
      },
      "first", "second", "gx1", "gy1", "gx2", "gy2", "ax", "ay");
  state.Function(
      "newPinJoint", "Keeps a point on each body at their present distance.",
      [](MOAICpBody& a, MOAICpBody& b, double x1, double y1, double x2, double y2) {
        return Constraint::Wrap(
            internals::NewPinQuietly(a.GetNative(), b.GetNative(), CheckPoint("anchor", x1, y1),
                                     CheckPoint("anchor", x2, y2)),
            {});
      },
      "first", "second", "ax1", "ay1", "ax2", "ay2");
  state.Function(
      "newPivotJoint", "Makes a hinge at a point of the world, or between a point on each body.",
      [](MOAICpBody& a, MOAICpBody& b, double x, double y, std::optional<double> x2,
         std::optional<double> y2) {
        const cpVect point = CheckPoint("anchor", x, y);
        const bool local = x2 && y2;
        const cpVect onA = local ? point : cpBodyWorldToLocal(&a.GetNative(), point);
        const cpVect onB =
            local ? CheckPoint("anchor", *x2, *y2) : cpBodyWorldToLocal(&b.GetNative(), point);
        return Constraint::Wrap(cpPivotJointNew2(&a.GetNative(), &b.GetNative(), onA, onB),
                                {.reachA = cpvlength(onA), .reachB = cpvlength(onB)});
      },
      "first", "second", "x", "y", Opt("ax"), Opt("ay"));
  state.Function(
      "newSlideJoint", "Keeps the distance of a point on each body within limits.",
      [](MOAICpBody& a, MOAICpBody& b, double x1, double y1, double x2, double y2, double min,
         double max) {
        return Constraint::Wrap(
            cpSlideJointNew(&a.GetNative(), &b.GetNative(), CheckPoint("anchor", x1, y1),
                            CheckPoint("anchor", x2, y2), CheckLimit(min), CheckLimit(max)),
            {});
      },
      "first", "second", "ax1", "ay1", "ax2", "ay2", "min", "max");
}

void BindRotaryFactories(USLuaState& state) {
  state.Function(
      "newDampedRotarySpring", "Makes a spring that rests at the first angle less the second.",
      [](MOAICpBody& a, MOAICpBody& b, double angle, double stiffness, double damping) {
        return Constraint::Wrap(
            cpDampedRotarySpringNew(&a.GetNative(), &b.GetNative(), CheckNumber("angle", angle),
                                    CheckNumber("stiffness", stiffness),
                                    CheckNumber("damping", damping)),
            kRotary);
      },
      "first", "second", "restAngle", "stiffness", "damping");
  state.Function(
      "newGearJoint", "Holds ratio times the second angle, less the first, at the phase.",
      [](MOAICpBody& a, MOAICpBody& b, double phase, double ratio) {
        if (ratio == 0) USRefuse<"chipmunk.ratio", "the ratio must not be 0">();
        return Constraint::Wrap(
            cpGearJointNew(&a.GetNative(), &b.GetNative(), CheckNumber("phase", phase),
                           CheckNumber("ratio", ratio)),
            kRotary);
      },
      "first", "second", "phase", "ratio");
  state.Function(
      "newRatchetJoint", "Lets the second body turn one way only, in clicks of that angle.",
      [](MOAICpBody& a, MOAICpBody& b, double phase, double ratchet) {
        return Constraint::Wrap(
            cpRatchetJointNew(&a.GetNative(), &b.GetNative(), CheckNumber("phase", phase),
                              CheckNumber("ratchet", ratchet)),
            kRotary);
      },
      "first", "second", "phase", "ratchet");
  state.Function(
      "newRotaryLimitJoint", "Keeps the second angle less the first within limits.",
      [](MOAICpBody& a, MOAICpBody& b, double min, double max) {
        return Constraint::Wrap(
            cpRotaryLimitJointNew(&a.GetNative(), &b.GetNative(), CheckLimit(min), CheckLimit(max)),
            kRotary);
      },
      "first", "second", "min", "max");
  state.Function(
      "newSimpleMotor", "Holds the first body's spin less the second's at a rate.",
      [](MOAICpBody& a, MOAICpBody& b, double rate) {
        return Constraint::Wrap(
            cpSimpleMotorNew(&a.GetNative(), &b.GetNative(), CheckNumber("rate", rate)), kRotary);
      },
      "first", "second", "rate");
}

}  // namespace

MOAICpConstraint::MOAICpConstraint() { RTTI_SINGLE(MOAICpPrim) }

MOAICpConstraint::~MOAICpConstraint() {
  DissolveSpace();
  cpConstraintFree(mConstraint);
}

USRef<MOAICpConstraint> MOAICpConstraint::Wrap(cpConstraint* native, const Traits& traits) {
  USRef<MOAICpConstraint> constraint = USNew<MOAICpConstraint>();
  constraint->mConstraint = native;
  const cpBody* a = cpConstraintGetBodyA(native);
  const cpBody* b = cpConstraintGetBodyB(native);
  if (a == b) USRefuse<"chipmunk.sameBody", "a constraint needs two different bodies">();
  constraint->mSolver = internals::GetSolver(*native);
  constraint->mTraits = traits;
  constraint->mBodyA.Set(*constraint, &MOAICpBody::Of(*a));
  constraint->mBodyB.Set(*constraint, &MOAICpBody::Of(*b));
  constraint->mBodyA->NoteConstraint(*constraint);
  constraint->mBodyB->NoteConstraint(*constraint);
  cpConstraintSetUserData(native, constraint.Get());
  cpConstraintSetPreSolveFunc(native, PrepareToSolve);
  return constraint;
}

void MOAICpConstraint::SyncWithSpace() {
  MOAICpSpace* space = GetSpace();
  const bool belongs =
      space && mBodyA && mBodyB && mBodyA->IsAvailableTo(*space) && mBodyB->IsAvailableTo(*space);
  const bool isAdded = cpConstraintGetSpace(mConstraint) != nullptr;
  if (belongs && !isAdded) cpSpaceAddConstraint(&space->GetNative(), mConstraint);
  if (!belongs && isAdded) internals::RemoveFromSpace(*mConstraint);
}

void MOAICpConstraint::ForgetFreedSpace() { internals::ForgetFreedSpace(*mConstraint); }

void MOAICpConstraint::RecoverFromOverflow() {
  internals::SetSolver(*mConstraint, mSolver);
  internals::ClearImpulse(*mConstraint);
  if (mBodyA) mBodyA->RecoverFromOverflow();
  if (mBodyB) mBodyB->RecoverFromOverflow();
}

bool MOAICpConstraint::IsSolvable() const {
  const cpBody* a = cpConstraintGetBodyA(mConstraint);
  const cpBody* b = cpConstraintGetBodyB(mConstraint);
  if (mTraits.isRotary) return 1 / cpBodyGetMoment(a) + 1 / cpBodyGetMoment(b) > 0;
  // Where rounding loses the masses beside the moments, the matrix that holds a point is singular.
  constexpr double kPrecision = 1e-14;
  const auto turning = [](const cpBody* body, double reach) {
    return reach * reach / cpBodyGetMoment(body);
  };
  return 1 / cpBodyGetMass(a) + 1 / cpBodyGetMass(b) >
         kPrecision * (turning(a, mTraits.reachA) + turning(b, mTraits.reachB));
}

void MOAICpConstraint::PrepareToSolve(cpConstraint* native, cpSpace* space) {
  auto& self = *static_cast<MOAICpConstraint*>(cpConstraintGetUserData(native));
  internals::SetSolver(*native, self.IsSolvable() ? self.mSolver : nullptr);
  const double step = cpSpaceGetCurrentTimeStep(space);
  if (std::exchange(self.mStepOfErrorBias, step) != step) {
    internals::FieldsOf(*native).errorBias = chipmunk::ToErrorBias(self.mBiasCoefficient, step);
  }
}

internals::ConstraintFields MOAICpConstraint::Edit() const {
  if (mBodyA) mBodyA->Wake();
  if (mBodyB) mBodyB->Wake();
  return internals::FieldsOf(*mConstraint);
}

void MOAICpConstraint::RegisterLuaClass(USLuaState& state) {
  state.RefuseNew();
  BindLinearFactories(state);
  BindRotaryFactories(state);
}

void MOAICpConstraint::RegisterLuaFuncs(USLuaState& state) {
  state.Method(
      "getBiasCoef", "Returns the share of its error that a step corrects.",
      [](Constraint& self) { return self.mBiasCoefficient; }, kUSLuaLeaf);
  state.Method(
      "getMaxBias", "Returns the top speed at which it corrects its error.",
      [](Constraint& self) { return cpConstraintGetMaxBias(self.mConstraint); }, kUSLuaLeaf);
  state.Method(
      "getMaxForce", "Returns the limit of its force.",
      [](Constraint& self) { return cpConstraintGetMaxForce(self.mConstraint); }, kUSLuaLeaf);
  state.Method(
      "setBiasCoef", "Sets the share of its error that a step corrects, from 0 to 1.",
      [](Constraint& self, double coefficient) {
        self.mBiasCoefficient = chipmunk::CheckBiasCoefficient(coefficient);
        self.mStepOfErrorBias = 0;
        self.Edit();
      },
      "bias");
  state.Method(
      "setMaxBias", "Sets the top speed at which it corrects its error.",
      [](Constraint& self, double speed) { self.Edit().maxBias = CheckNotNegative("bias", speed); },
      "bias");
  state.Method(
      "setMaxForce", "Limits its force.",
      [](Constraint& self, double force) {
        self.Edit().maxForce = CheckNotNegative("force", force);
      },
      "force");
}
