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

MOAIPointerSensor::MOAIPointerSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIPointerSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "getLoc", "The pointer's x and y in pixels from the window's top left.",
      [](MOAIPointerSensor& self) { return self.GetReading(); }, kUSLuaLeaf);
}

MOAIJoystickSensor::MOAIJoystickSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIJoystickSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "getVector", "The stick's x and y.",
      [](MOAIJoystickSensor& self) { return self.GetReading(); }, kUSLuaLeaf);
}

MOAIMotionSensor::MOAIMotionSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIMotionSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "getLevel", "The acceleration along x, y and z.",
      [](MOAIMotionSensor& self) { return self.GetReading(); }, kUSLuaLeaf);
}

MOAICompassSensor::MOAICompassSensor() { RTTI_SINGLE(MOAISensor) }

void MOAICompassSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "getHeading", "The last heading.", [](MOAICompassSensor& self) { return self.GetReading(); },
      kUSLuaLeaf);
}

MOAILocationSensor::MOAILocationSensor() { RTTI_SINGLE(MOAISensor) }

void MOAILocationSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method(
      "getLocation",
      "Longitude, latitude, horizontal accuracy, altitude, vertical accuracy and speed.",
      [](MOAILocationSensor& self) { return self.GetReading(); }, kUSLuaLeaf);
}
