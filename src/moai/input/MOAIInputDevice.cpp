#include "moai/input/MOAIInputDevice.h"

#include "moai/core/Hooks.h"

MOAIInputDevice::MOAIInputDevice() { RTTI_SINGLE(USLuaObject) }

bool MOAIInputDevice::SetSensor(int sensorId, std::string_view name, MOAISensor& sensor) {
  const USLuaScope scope;
  return PushInstanceTable(scope) && mSensors.Set(*this, scope, sensorId, name, sensor);
}

void MOAIInputDevice::ResetSensors() {
  for (int id = 0; id < mSensors.GetIdLimit(); ++id) {
    if (MOAISensor* sensor = mSensors.Find(id))
      tuff::RunHook(*sensor, "Reset", [&] { sensor->Reset(); });
  }
}

void MOAIInputDevice::RegisterLuaClass(USLuaState& state) {
  state.RefuseNew();
  state.Function(
      "getExtendedName", "The host's longer name for a device, or an empty string.",
      [](MOAIInputDevice& device) { return device.GetExtendedName(); }, "device");
}

void MOAIInputDevice::RegisterLuaFuncs(USLuaState& state) {
  state.Method("getExtendedName", "The host's longer name for it, such as a gamepad's model.",
               [](MOAIInputDevice& self) { return self.GetExtendedName(); });
}
