#include "moai/input/MOAISensor.h"

MOAISensor::MOAISensor() { RTTI_SINGLE(USLuaObject) }

void MOAISensor::RegisterLuaClass(USLuaState& state) { state.RefuseNew(); }

void MOAISensor::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAISensor::SetCallback>(
      "setCallback", "Sets the function that each event calls; nil clears it.", Opt("callback"));
}
