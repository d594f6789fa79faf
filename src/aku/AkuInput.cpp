#include "aku/AkuCall.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

using namespace tuff::aku;

namespace {

// The manager explains a failure in a warning, which is for the host here and not for the log.
template <class Body>
AKUStatus CallInput(Body body) {
  return Call([&] {
    USLuaLog& log = MOAIContext::Get().GetLog();
    std::vector<USLuaLog::Warning> warnings;
    log.SwapWarnings(warnings);
    const bool succeeded = body(MOAIInputMgr::Get());
    log.SwapWarnings(warnings);
    if (!succeeded) {
      throw CallFailure(AKU_BAD_ARGUMENT, warnings.empty() ? "refused" : warnings.front().text);
    }
  });
}

template <class Sensor>
AKUStatus DeclareSensor(int device, int sensor, const char* name) {
  return CallInput([&](MOAIInputMgr& input) {
    return input.SetSensor<Sensor>(device, sensor, Required(name, "the name"));
  });
}

template <auto kMethod, class... Args>
AKUStatus Forward(Args... args) {
  return CallInput([&](MOAIInputMgr& input) { return (input.*kMethod)(args...); });
}

}  // namespace

AKUStatus AKUSetInputConfigurationName(const char* name) {
  return Call([&] { MOAIInputMgr::Get().SetConfigurationName(Required(name, "the name")); });
}

AKUStatus AKUSetInputDevice(int device, const char* name) {
  return CallInput(
      [&](MOAIInputMgr& input) { return input.SetDevice(device, Required(name, "the name")); });
}

AKUStatus AKUSetInputDeviceExtendedName(int device, const char* name) {
  return CallInput([&](MOAIInputMgr& input) {
    return input.SetDeviceExtendedName(device, Required(name, "the name"));
  });
}

AKUStatus AKUSetInputDeviceActive(int device, bool active) {
  return Forward<&MOAIInputMgr::SetDeviceActive>(device, active);
}

AKUStatus AKUSetInputDeviceButton(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIButtonSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceCompass(int device, int sensor, const char* name) {
  return DeclareSensor<MOAICompassSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceJoystick(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIJoystickSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceKeyboard(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIKeyboardSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceLevel(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIMotionSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceLocation(int device, int sensor, const char* name) {
  return DeclareSensor<MOAILocationSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDevicePointer(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIPointerSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceTouch(int device, int sensor, const char* name) {
  return DeclareSensor<MOAITouchSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceWheel(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIWheelSensor>(device, sensor, name);
}

AKUStatus AKUEnqueueButtonEvent(int device, int sensor, bool down) {
  return Forward<&MOAIInputMgr::EnqueueButton>(device, sensor, down);
}

AKUStatus AKUEnqueueCompassEvent(int device, int sensor, float heading) {
  return Forward<&MOAIInputMgr::EnqueueCompass>(device, sensor, heading);
}

AKUStatus AKUEnqueueJoystickEvent(int device, int sensor, float x, float y) {
  return Forward<&MOAIInputMgr::EnqueueJoystick>(device, sensor, x, y);
}

AKUStatus AKUEnqueueKeyboardEvent(int device, int sensor, int code, bool down) {
  return Forward<&MOAIInputMgr::EnqueueKeyboard>(device, sensor, code, down);
}

AKUStatus AKUEnqueueLevelEvent(int device, int sensor, float x, float y, float z) {
  return Forward<&MOAIInputMgr::EnqueueMotion>(device, sensor, x, y, z);
}

AKUStatus AKUEnqueueLocationEvent(int device, int sensor, double longitude, double latitude,
                                  double altitude, float horizontalAccuracy, float verticalAccuracy,
                                  float speed) {
  return Forward<&MOAIInputMgr::EnqueueLocation>(device, sensor, longitude, latitude, altitude,
                                                 horizontalAccuracy, verticalAccuracy, speed);
}

AKUStatus AKUEnqueuePointerEvent(int device, int sensor, int x, int y) {
  return Forward<&MOAIInputMgr::EnqueuePointer>(device, sensor, x, y);
}

AKUStatus AKUEnqueueTouchEvent(int device, int sensor, int64_t finger, bool down, float x,
                               float y) {
  return Forward<&MOAIInputMgr::EnqueueTouch>(device, sensor, finger, down, x, y);
}

AKUStatus AKUEnqueueTouchEventCancel(int device, int sensor) {
  return Forward<&MOAIInputMgr::EnqueueTouchCancel>(device, sensor);
}

AKUStatus AKUEnqueueWheelEvent(int device, int sensor, float delta) {
  return Forward<&MOAIInputMgr::EnqueueWheel>(device, sensor, delta);
}
