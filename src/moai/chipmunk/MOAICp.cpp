#include "moai/chipmunk/MOAICp.h"

#include "moai/chipmunk/Library.h"

MOAICp::MOAICp() { RTTI_SINGLE(USLuaObject) }

void MOAICp::SetBiasCoefficient(double coefficient) {
  mBiasCoefficient = tuff::chipmunk::CheckBiasCoefficient(coefficient);
}

void MOAICp::SetCollisionSlop(double slop) {
  mCollisionSlop = tuff::chipmunk::CheckNumber("slop", slop);
}

void MOAICp::SetContactPersistence(size_t steps) {
  // Each of them costs every space a buffer of contacts.
  constexpr size_t kMaxSteps = 1000;
  if (steps > kMaxSteps)
    USRefuse<"chipmunk.persistence", "contacts persist for at most {} steps, got {}">(kMaxSteps,
                                                                                      steps);
  mContactPersistence = static_cast<uint32_t>(steps);
}

void MOAICp::RegisterLuaClass(USLuaState& state) {
  state.Constant("INFINITY", INFINITY);
  state.Function<&MOAICp::GetBiasCoefficient>(
      "getBiasCoefficient", "Returns the share of an overlap that a step corrects.");
  state.Function<&MOAICp::GetCollisionSlop>("getCollisionSlop",
                                            "Returns the overlap that is left uncorrected.");
  state.Function<&MOAICp::GetContactPersistence>(
      "getContactPersistence", "Returns for how many steps an ended contact is remembered.");
  state.Function<&MOAICp::SetBiasCoefficient>("setBiasCoefficient",
                                              "Sets the share of an overlap that a step corrects.",
                                              "bias", kUSLuaLeaf);
  state.Function<&MOAICp::SetCollisionSlop>(
      "setCollisionSlop", "Sets the overlap that is left uncorrected.", "slop", kUSLuaLeaf);
  state.Function<&MOAICp::SetContactPersistence>(
      "setContactPersistence", "Sets for how many steps an ended contact is remembered.",
      "persistence", kUSLuaLeaf);
}
