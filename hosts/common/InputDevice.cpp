#include "InputDevice.h"

#include <array>

#include "HostError.h"

namespace tuff::host {
namespace {

constexpr int kDevice = 0;
constexpr int kFinger = 1;

struct SensorDeclaration {
  Sensor sensor;
  const char* name;
  AKUStatus (*declare)(int device, int sensor, const char* name);
};

constexpr auto kSensors = std::to_array<SensorDeclaration>({
    {Sensor::Keyboard, "keyboard", AKUSetInputDeviceKeyboard},
    {Sensor::Pointer, "pointer", AKUSetInputDevicePointer},
    {Sensor::MouseLeft, "mouseLeft", AKUSetInputDeviceButton},
    {Sensor::MouseMiddle, "mouseMiddle", AKUSetInputDeviceButton},
    {Sensor::MouseRight, "mouseRight", AKUSetInputDeviceButton},
    {Sensor::MouseWheel, "mouseWheel", AKUSetInputDeviceWheel},
    {Sensor::Touch, "touch", AKUSetInputDeviceTouch},
    {Sensor::Mouse4, "mouse4", AKUSetInputDeviceButton},
    {Sensor::Mouse5, "mouse5", AKUSetInputDeviceButton},
});

int IdOf(Sensor sensor) { return static_cast<int>(sensor); }

}  // namespace

std::optional<Sensor> FindSensor(std::string_view name) {
  for (const SensorDeclaration& declaration : kSensors) {
    if (name == declaration.name) return declaration.sensor;
  }
  return std::nullopt;
}

InputDevice::InputDevice(bool hasTouch) : mHasTouch(hasTouch) {
  Check(AKUSetInputConfigurationName("Tuff"));
  Check(AKUSetInputDevice(kDevice, "device"));
  for (const SensorDeclaration& declaration : kSensors) {
    if (declaration.sensor == Sensor::Touch && !hasTouch) continue;
    Check(declaration.declare(kDevice, IdOf(declaration.sensor), declaration.name));
  }
}

void InputDevice::SetKey(int code, bool down, int position) {
  AKUEnqueueKeyboardEventAt(kDevice, IdOf(Sensor::Keyboard), code, down, position);
}

void InputDevice::Type(int unicode) {
  AKUEnqueueCharacterEvent(kDevice, IdOf(Sensor::Keyboard), unicode);
}

void InputDevice::TurnWheel(float notches) {
  AKUEnqueueWheelEvent(kDevice, IdOf(Sensor::MouseWheel), notches);
}

void InputDevice::MovePointer(int x, int y) {
  mX = x;
  mY = y;
  AKUEnqueuePointerEvent(kDevice, IdOf(Sensor::Pointer), x, y);
  if (mIsTouching) ReportFinger();
}

void InputDevice::SetButton(Sensor button, bool down) {
  AKUEnqueueButtonEvent(kDevice, IdOf(button), down);
  if (mHasTouch && button == Sensor::MouseLeft && down != mIsTouching) {
    mIsTouching = down;
    ReportFinger();
  }
}

void InputDevice::SetOtherFinger(int finger, bool down, int x, int y) {
  AKUEnqueueTouchEvent(kDevice, IdOf(Sensor::Touch), int64_t{kFinger} + 1 + finger, down,
                       static_cast<float>(x), static_cast<float>(y));
}

void InputDevice::ReportFinger() const {
  AKUEnqueueTouchEvent(kDevice, IdOf(Sensor::Touch), kFinger, mIsTouching, static_cast<float>(mX),
                       static_cast<float>(mY));
}

}  // namespace tuff::host
