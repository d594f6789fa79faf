#include "aku/AkuCall.h"
#include "moai/core/Clock.h"
#include "moai/input/Gamepads.h"
#include "moai/input/KeyNames.h"
#include "moai/input/MOAICustomSensor.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"
#include "moai/sim/ErrorScreen.h"

using namespace tuff::aku;

namespace {

// The manager explains a failure in a warning, which is for the host here and not for the log.
template <class Body>
AKUStatus CallInput(Body body) {
  return Call([&] {
    USWarningTrap trap(MOAIContext::Get().GetLog());
    if (body(MOAIInputMgr::Get())) return;
    const std::vector<USLuaLog::Warning> warnings = trap.Take();
    throw CallFailure(AKU_BAD_ARGUMENT, warnings.empty() ? "refused" : warnings.front().text);
  });
}

template <class Sensor>
AKUStatus DeclareSensor(int device, int sensor, const char* name) {
  return CallInput([&](MOAIInputMgr& input) {
    return input.SetSensor<Sensor>(device, sensor, Required(name, "the name"));
  });
}

using Kind = tuff::InputEvent::Kind;

static_assert(AKU_PAD_LEFT_TRIGGER == tuff::Gamepads::kFirstTrigger &&
              AKU_PAD_RIGHT_STICK + 1 == tuff::Gamepads::kControlCount);

template <class... Values>
AKUStatus Submit(Kind kind, int device, int sensor, Values... values) {
  return CallInput([&](MOAIInputMgr& input) {
    const tuff::InputEvent event{kind, device, sensor, {static_cast<double>(values)...}};
    return tuff::ErrorScreen::TakesInput(event) || input.Submit(event);
  });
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
  return CallInput([&](MOAIInputMgr& input) { return input.SetDeviceActive(device, active); });
}

AKUStatus AKUSetInputDeviceButton(int device, int sensor, const char* name) {
  return DeclareSensor<MOAIButtonSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceCompass(int device, int sensor, const char* name) {
  return DeclareSensor<MOAICompassSensor>(device, sensor, name);
}

AKUStatus AKUSetInputDeviceCustom(int device, int sensor, const char* name) {
  return DeclareSensor<MOAICustomSensor>(device, sensor, name);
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
  return Submit(Kind::Button, device, sensor, down);
}

AKUStatus AKUEnqueueCharacterEvent(int device, int sensor, int unicode) {
  return Submit(Kind::Character, device, sensor, unicode);
}

AKUStatus AKUEnqueueCustomEvent(int device, int sensor, const double* numbers, size_t count,
                                const char* text) {
  return CallInput([&](MOAIInputMgr& input) {
    tuff::InputEvent event{Kind::Custom, device, sensor, {}, text ? text : ""};
    if (count > MOAICustomSensor::kMostNumbers ||
        event.text.size() > MOAICustomSensor::kLongestText)
      throw CallFailure(AKU_BAD_ARGUMENT, "a reading has at most 64 numbers and 64 KiB of text");
    if (count > 0) event.numbers.assign(numbers, Required(numbers, "the array") + count);
    return tuff::ErrorScreen::TakesInput(event) || input.Submit(event);
  });
}

AKUStatus AKUEnqueueGamepadAdded(int slot, const char* name) {
  return CallInput([&](MOAIInputMgr& input) {
    return input.Submit(
        {.kind = Kind::PadAdded, .device = slot, .text = Required(name, "the name")});
  });
}

AKUStatus AKUEnqueueGamepadRemoved(int slot) { return Submit(Kind::PadRemoved, slot, 0); }

AKUStatus AKUEnqueueGamepadEvent(int slot, AKUGamepadControl control, float x, float y) {
  return Submit(Kind::PadControl, slot, control, x, y);
}

AKUStatus AKUEnqueueCompassEvent(int device, int sensor, float heading) {
  return Submit(Kind::Compass, device, sensor, heading);
}

AKUStatus AKUEnqueueJoystickEvent(int device, int sensor, float x, float y) {
  return Submit(Kind::Joystick, device, sensor, x, y);
}

AKUStatus AKUEnqueueKeyboardEvent(int device, int sensor, int code, bool down) {
  return Submit(Kind::Keyboard, device, sensor, code, down);
}

AKUStatus AKUEnqueueKeyboardEventAt(int device, int sensor, int code, bool down, int position) {
  return Submit(Kind::Keyboard, device, sensor, code, down, position);
}

AKUStatus AKUSetFunc_KeyLabel(AKUKeyLabelFunc func) {
  return Call([&] { tuff::KeyLabels::Get().askHost = func; });
}

AKUStatus AKUEnqueueLevelEvent(int device, int sensor, float x, float y, float z) {
  return Submit(Kind::Motion, device, sensor, x, y, z);
}

AKUStatus AKUEnqueueLocationEvent(int device, int sensor, double longitude, double latitude,
                                  double altitude, float horizontalAccuracy, float verticalAccuracy,
                                  float speed) {
  return Submit(Kind::Location, device, sensor, longitude, latitude, altitude, horizontalAccuracy,
                verticalAccuracy, speed);
}

AKUStatus AKUEnqueuePointerEvent(int device, int sensor, int x, int y) {
  return Submit(Kind::Pointer, device, sensor, x, y);
}

AKUStatus AKUEnqueueTouchEvent(int device, int sensor, int64_t finger, bool down, float x,
                               float y) {
  const auto bits = static_cast<uint64_t>(finger);
  const double time = Query([] { return tuff::Clock::Get().GetDeviceTime(); });
  return Submit(Kind::Touch, device, sensor, bits >> 32U, bits & UINT32_MAX, down, x, y, time);
}

AKUStatus AKUEnqueueTouchEventCancel(int device, int sensor) {
  return Submit(Kind::TouchCancel, device, sensor);
}

AKUStatus AKUEnqueueWheelEvent(int device, int sensor, float delta) {
  return Submit(Kind::Wheel, device, sensor, delta);
}
