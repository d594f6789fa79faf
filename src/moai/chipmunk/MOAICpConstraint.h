#pragma once

#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpPrim.h"

class MOAICpBody;

// A joint, spring or motor between two bodies, which it keeps alive. It rests in any step in which
// neither body could respond to it, since the library would abort.
class MOAICpConstraint : public MOAICpPrim {
  DECL_LUA_FACTORY(MOAICpConstraint)

 public:
  // What the solver needs to know about a kind of constraint.
  struct Traits {
    bool isRotary = false;
    // For the kinds that hold a point in both directions: how far it can be from each body.
    double reachA = 0;
    double reachB = 0;
  };

  MOAICpConstraint();
  ~MOAICpConstraint() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SyncWithSpace() override;
  void ForgetFreedSpace() override;
  void RecoverFromOverflow() override;

  // Takes ownership of a new constraint.
  static USRef<MOAICpConstraint> Wrap(cpConstraint* native, const Traits& traits);

 private:
  static void PrepareToSolve(cpConstraint* native, cpSpace* space);
  bool IsSolvable() const;
  // Wakes the bodies, and returns the fields for a setter to write.
  tuff::chipmunk::internals::ConstraintFields Edit() const;

  cpConstraint* mConstraint = nullptr;
  const cpConstraintClass* mSolver = nullptr;
  Traits mTraits;
  USLuaMember<MOAICpBody> mBodyA;
  USLuaMember<MOAICpBody> mBodyB;
  double mBiasCoefficient = 0.1;
  double mStepOfErrorBias = 0;
};
