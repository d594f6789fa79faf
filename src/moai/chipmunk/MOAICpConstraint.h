#pragma once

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

  // Takes over a new constraint, which is a `Native` and sums its impulses in `impulse`.
  template <class Native, class Impulse>
  static USRef<MOAICpConstraint> Wrap(cpConstraint* native, Impulse Native::*impulse,
                                      const Traits& traits) {
    Impulse& sum = reinterpret_cast<Native*>(native)->*impulse;
    return Wrap(native, std::as_writable_bytes(std::span(&sum, 1)), traits);
  }

 private:
  static USRef<MOAICpConstraint> Wrap(cpConstraint* native, std::span<std::byte> impulse,
                                      const Traits& traits);
  static void PrepareToSolve(cpConstraint* native, cpSpace* space);
  bool IsSolvable() const;
  // For a setter: wakes the bodies.
  cpConstraint& Edit() const;

  cpConstraint* mConstraint = nullptr;
  const cpConstraintClass* mWorkingClass = nullptr;
  std::span<std::byte> mImpulse;
  Traits mTraits;
  USLuaMember<MOAICpBody> mBodyA;
  USLuaMember<MOAICpBody> mBodyB;
  double mBiasCoefficient = 0.1;
  double mStepOfErrorBias = 0;
};
