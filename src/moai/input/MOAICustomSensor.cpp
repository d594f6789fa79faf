#include "moai/input/MOAICustomSensor.h"

void MOAICustomSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method("getValues", "The numbers of the last reading.",
               [](MOAICustomSensor& self) { return self.mReading.numbers; });
  state.Method("getText", "The text of the last reading, or an empty string.",
               [](MOAICustomSensor& self) { return self.mReading.text; });
  state.Method("hasChanged", "Whether a reading came in this step.",
               [](const MOAICustomSensor& self) { return self.mHasChanged; });
}

void MOAICustomSensor::HandleEvent(const Event& event) {
  mReading = event;
  mHasChanged = true;
  InvokeCallback(event.numbers, event.text.empty() ? std::nullopt : std::optional(event.text));
}
