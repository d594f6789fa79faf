#include "moai/input/MOAIInputMgr.h"

#include "moai/core/Clock.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

namespace {

void PushInputMgrTable(lua_State* L) {
  USLuaRuntime::Get().RegisterClass<MOAIInputMgr>().PushClassTable(L);
}

}  // namespace

MOAIInputMgr::MOAIInputMgr() { RTTI_SINGLE(USLuaObject) }

void MOAIInputMgr::RegisterLuaClass(USLuaState& state) {
  state.SetField(-1, "configuration", "");
  state.Field("configuration", "string", "Names the host's set of devices.");
}

void MOAIInputMgr::SetConfigurationName(std::string_view name) {
  const USLuaScope scope;
  PushInputMgrTable(scope);
  scope.SetField(-1, "configuration", name);
}

bool MOAIInputMgr::SetDevice(int deviceId, std::string_view name) {
  const USLuaScope scope;
  PushInputMgrTable(scope);
  return mDevices.Set(*this, scope, deviceId, name, *USNew<MOAIInputDevice>());
}

bool MOAIInputMgr::SetDeviceActive(int deviceId, bool active) {
  MOAIInputDevice* device = RequireDevice(deviceId);
  if (device) device->SetActive(active);
  return device != nullptr;
}

bool MOAIInputMgr::SetDeviceExtendedName(int deviceId, std::string_view name) {
  MOAIInputDevice* device = RequireDevice(deviceId);
  if (device) device->SetExtendedName(name);
  return device != nullptr;
}

MOAISensor* MOAIInputMgr::FindSensor(int deviceId, int sensorId) const {
  const MOAIInputDevice* device = FindDevice(deviceId);
  return device ? device->FindSensor(sensorId) : nullptr;
}

MOAIInputDevice* MOAIInputMgr::RequireDevice(int deviceId) const {
  MOAIInputDevice* device = FindDevice(deviceId);
  if (!device) USWarn("there is no input device {}", deviceId);
  return device;
}

void MOAIInputMgr::WarnAboutSensor(int deviceId, int sensorId, const char* expectedClass) const {
  if (!RequireDevice(deviceId)) return;
  if (const MOAISensor* sensor = FindSensor(deviceId, sensorId)) {
    USWarn("sensor {} of input device {} is a {}, but the event is for a {}", sensorId, deviceId,
           sensor->TypeName(), expectedClass);
  } else {
    USWarn("input device {} has no sensor {}", deviceId, sensorId);
  }
}

bool MOAIInputMgr::EnqueueButton(int deviceId, int sensorId, bool down) {
  return Enqueue<MOAIButtonSensor>(deviceId, sensorId, {down});
}

bool MOAIInputMgr::EnqueueKeyboard(int deviceId, int sensorId, int code, bool down) {
  return Enqueue<MOAIKeyboardSensor>(deviceId, sensorId, {code, down});
}

bool MOAIInputMgr::EnqueuePointer(int deviceId, int sensorId, int x, int y) {
  return Enqueue<MOAIPointerSensor>(deviceId, sensorId, {x, y});
}

bool MOAIInputMgr::EnqueueWheel(int deviceId, int sensorId, float delta) {
  return Enqueue<MOAIWheelSensor>(deviceId, sensorId, {delta});
}

bool MOAIInputMgr::EnqueueJoystick(int deviceId, int sensorId, float x, float y) {
  return Enqueue<MOAIJoystickSensor>(deviceId, sensorId, {x, y});
}

bool MOAIInputMgr::EnqueueMotion(int deviceId, int sensorId, float x, float y, float z) {
  return Enqueue<MOAIMotionSensor>(deviceId, sensorId, {x, y, z});
}

bool MOAIInputMgr::EnqueueCompass(int deviceId, int sensorId, float heading) {
  return Enqueue<MOAICompassSensor>(deviceId, sensorId, heading);
}

bool MOAIInputMgr::EnqueueLocation(int deviceId, int sensorId, double longitude, double latitude,
                                   double altitude, float horizontalAccuracy,
                                   float verticalAccuracy, float speed) {
  return Enqueue<MOAILocationSensor>(
      deviceId, sensorId,
      {longitude, latitude, horizontalAccuracy, altitude, verticalAccuracy, speed});
}

bool MOAIInputMgr::EnqueueTouch(int deviceId, int sensorId, int64_t fingerId, bool down, float x,
                                float y) {
  const auto type = down ? MOAITouchSensor::Type::Down : MOAITouchSensor::Type::Up;
  return Enqueue<MOAITouchSensor>(deviceId, sensorId,
                                  {type, fingerId, {x, y}, tuff::Clock::Get().GetDeviceTime()});
}

bool MOAIInputMgr::EnqueueTouchCancel(int deviceId, int sensorId) {
  return Enqueue<MOAITouchSensor>(deviceId, sensorId, {MOAITouchSensor::Type::Cancel, 0, {}, 0});
}

void MOAIInputMgr::Update() {
  for (int id = 0; id < mDevices.GetIdLimit(); ++id) {
    if (MOAIInputDevice* device = FindDevice(id)) device->ResetSensors();
  }

  std::vector<QueuedEvent> events = std::exchange(mQueue, {});
  for (const QueuedEvent& event : events) {
    const MOAIInputDevice* device = FindDevice(event.deviceId);
    if (device && device->IsActive())
      event.deliver(device->FindSensor(event.sensorId), event.bytes);
  }
  if (mQueue.empty()) {
    // The next step reuses the memory.
    events.clear();
    mQueue.swap(events);
  }
}
