#include "moai/input/SimpleSensors.h"

#include <cmath>
#include <utility>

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

void MOAIWheelSensor::Reset() {
  mDelta = 0;
  mNotch = 0;
  if (mStepsUntilRest > 0 && --mStepsUntilRest == 0) mDirection = 0;
}

void MOAIWheelSensor::HandleEvent(const Event& event) {
  // A touchpad sends fractions. The first of a stroke counts as a notch, and the rest add up.
  constexpr int kStepsOfRest = 15;
  constexpr float kWholeNotch = 0.99f;
  if (std::abs(event.delta) > 0) {
    const int direction = event.delta > 0 ? 1 : -1;
    mTravel += std::abs(event.delta);
    if (std::exchange(mDirection, direction) != direction || mTravel >= kWholeNotch) {
      mNotch = direction;
      mTravel = 0;
    }
    mStepsUntilRest = kStepsOfRest;
  }
  mDelta += event.delta;
  mValue += event.delta;
  InvokeCallback(event.delta);
}

void MOAIWheelSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method<&MOAIWheelSensor::GetDelta>("getDelta", "The sum of this step's movements.");
  state.Method<&MOAIWheelSensor::GetValue>("getValue", "The sum of all movements.");
}

void MOAIPointerSensor::HandleEvent(const Event& position) {
  if (std::exchange(mHasPosition, true)) mDelta += tuff::Vec2(position) - tuff::Vec2(GetReading());
  ReadingSensor::HandleEvent(position);
}

void MOAIPointerSensor::RegisterLuaFuncs(USLuaState& state) {
  BindReading<MOAIPointerSensor>(state, "getLoc",
                                 "The pointer's x and y in pixels from the window's top left.");
  state.Method(
      "getDelta", "How far the pointer has moved in this step, in pixels.",
      [](MOAIPointerSensor& self) { return self.mDelta; }, kUSLuaLeaf);
}
