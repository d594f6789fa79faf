#include "moai/input/SimpleSensors.h"

MOAIButtonSensor::MOAIButtonSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIButtonSensor::HandleEvent(const Event& event) {
  mState.Set(event.down);
  InvokeCallback(event.down);
}

void MOAIButtonSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "down", "Whether the button was pressed in this step.",
      [](MOAIButtonSensor& self) { return self.mState.wasPressed; }, kUSLuaLeaf);
  state.Method(
      "up", "Whether the button was released in this step.",
      [](MOAIButtonSensor& self) { return self.mState.wasReleased; }, kUSLuaLeaf);
  state.Method(
      "isDown", "Whether the button is held.",
      [](MOAIButtonSensor& self) { return self.mState.isDown; }, kUSLuaLeaf);
  state.Method(
      "isUp", "Whether the button is not held.",
      [](MOAIButtonSensor& self) { return !self.mState.isDown; }, kUSLuaLeaf);
}

MOAITriggerSensor::MOAITriggerSensor() { RTTI_SINGLE(MOAIButtonSensor) }

void MOAITriggerSensor::SetValue(float value) {
  // Hysteresis: with two thresholds, a trembling finger counts as one press.
  constexpr float kPress = 0.5f;
  constexpr float kRelease = 0.4f;
  mValue = value;
  SetDown(value > (GetState().isDown ? kRelease : kPress));
}

void MOAITriggerSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAIButtonSensor::RegisterLuaFuncs(state);
  state.Method(
      "getValue", "How far the trigger is pulled, from 0 to 1.",
      [](MOAITriggerSensor& self) { return self.mValue; }, kUSLuaLeaf);
}

MOAIWheelSensor::MOAIWheelSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIWheelSensor::HandleEvent(const Event& event) {
  mDelta += event.delta;
  mValue += event.delta;
  InvokeCallback(event.delta);
}

void MOAIWheelSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method<&MOAIWheelSensor::GetDelta>("getDelta", "The sum of this step's movements.");
  state.Method<&MOAIWheelSensor::GetValue>("getValue", "The sum of all movements.");
}
