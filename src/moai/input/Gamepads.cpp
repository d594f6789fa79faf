#include "moai/input/Gamepads.h"

#include "moai/input/MOAIInputMgr.h"
#include "moai/input/SimpleSensors.h"

namespace tuff {
namespace {

USRef<MOAISensor> MakePadSensor(int control) {
  if (control < Gamepads::kFirstTrigger) return USNew<MOAIButtonSensor>().Get();
  if (control < Gamepads::kFirstStick) return USNew<MOAITriggerSensor>().Get();
  return USNew<MOAIJoystickSensor>().Get();
}

float ClampAxis(float value) { return std::isnan(value) ? 0 : std::clamp(value, -1.f, 1.f); }

}  // namespace

void Gamepads::Connect(int slot, std::string_view name) {
  Disconnect(slot);
  const USRef<MOAIInputDevice> pad = USNew<MOAIInputDevice>();
  pad->SetExtendedName(name);
  for (int control = 0; control < kControlCount; ++control) {
    pad->SetSensor(control, kControlNames.at(control), *MakePadSensor(control));
  }
  if (const USLuaScope scope; pad->PushInstanceTable(scope)) {
    scope.SetField(-1, "name", name);
    scope.SetField(-1, "number", slot + 1);
  }
  mPads.at(slot) = pad;
  MOAIInputMgr::Get().InvokeListener(MOAIInputMgr::EVENT_DEVICE_ADDED, *pad);
}

void Gamepads::Disconnect(int slot) {
  if (!FindPad(slot)) return;
  // Releases every control, so that none stays held after the gamepad has gone.
  for (int control = 0; control < kControlCount; ++control) SetControl(slot, control, Vec2(0));
  const USRef<MOAIInputDevice> pad = std::exchange(mPads.at(slot), {});
  pad->ResetSensors();
  MOAIInputMgr::Get().InvokeListener(MOAIInputMgr::EVENT_DEVICE_REMOVED, *pad);
}

void Gamepads::SetControl(int slot, int control, Vec2 value) {
  const MOAIInputDevice* pad = FindPad(slot);
  MOAISensor* sensor = pad ? pad->FindSensor(control) : nullptr;
  value = {ClampAxis(value.x), ClampAxis(value.y)};
  if (auto* trigger = USCast<MOAITriggerSensor>(sensor)) {
    trigger->SetValue(Clamp01(value.x));
  } else if (auto* button = USCast<MOAIButtonSensor>(sensor)) {
    button->SetDown(value.x > 0.5f);
  } else if (auto* stick = USCast<MOAIJoystickSensor>(sensor)) {
    if (stick->GetReading() != value) stick->HandleEvent(value);
  }
}

MOAIInputDevice* Gamepads::FindPad(int64_t slot) const {
  return slot >= 0 && slot < kSlotCount ? mPads.at(slot).Get() : nullptr;
}

Vec2 Gamepads::GetControl(int slot, int control) const {
  const MOAIInputDevice* pad = FindPad(slot);
  MOAISensor* sensor = pad ? pad->FindSensor(control) : nullptr;
  if (const auto* stick = USCast<MOAIJoystickSensor>(sensor)) return stick->GetReading();
  const auto* button = USCast<MOAIButtonSensor>(sensor);
  return {button && button->GetState().isDown ? 1 : 0, 0};
}

void Gamepads::ResetSensors() {
  for (const USRef<MOAIInputDevice>& pad : mPads) {
    if (pad) pad->ResetSensors();
  }
}

}  // namespace tuff
