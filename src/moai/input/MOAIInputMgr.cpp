#include "moai/input/MOAIInputMgr.h"

#include "moai/core/Clock.h"
#include "moai/input/Gamepads.h"
#include "moai/input/InputActions.h"
#include "moai/input/InputInterceptor.h"
#include "moai/input/LastDevice.h"
#include "moai/input/MOAICustomSensor.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

namespace {

void PushInputMgrTable(lua_State* L) {
  USLuaRuntime::Get().BindClass<MOAIInputMgr>().PushClassTable(L);
}

bool WarnAboutPadSlot(int slot) {
  USWarn<"input.padSlot", "there is no gamepad in slot {}; slots go from 0 to {}">(
      slot, tuff::Gamepads::kSlotCount - 1);
  return false;
}

// Makes the delivery of the last queued event depend on the interceptor. Returns true.
bool OfferLastEvent(std::vector<std::function<void()>>& queue, const tuff::InputEvent& event) {
  if (!tuff::InputInterceptor::FindActive()) return true;
  queue.back() = [event, deliver = std::move(queue.back())] {
    const MOAIInputDevice* device = MOAIInputMgr::Get().FindDevice(event.device);
    const bool isLive =
        event.kind >= tuff::InputEvent::Kind::PadAdded || (device && device->IsActive());
    if (!isLive || !tuff::InputInterceptor::FindActive()->Takes(event)) deliver();
  };
  return true;
}

template <class... Values>
tuff::InputEvent MakeInputEvent(tuff::InputEvent::Kind kind, int device, int sensor,
                                Values... values) {
  return {kind, device, sensor, {static_cast<double>(values)...}};
}

// A finger's id has two halves, because a double cannot hold 64 bits.
tuff::InputEvent MakeTouchEvent(int device, int sensor, int64_t fingerId, bool down, float x,
                                float y) {
  const auto id = static_cast<uint64_t>(fingerId);
  return MakeInputEvent(tuff::InputEvent::Kind::Touch, device, sensor, id >> 32U, id & UINT32_MAX,
                        down, x, y, tuff::Clock::Get().GetDeviceTime());
}

}  // namespace

using tuff::Gamepads;
using tuff::InputEvent;

MOAIInputMgr::MOAIInputMgr() { RTTI_SINGLE(MOAIGlobalEventSource) }

void MOAIInputMgr::RegisterLuaClass(USLuaState& state) {
  MOAIGlobalEventSource::RegisterLuaClass(state);
  state.Constant("EVENT_DEVICE_ADDED", EVENT_DEVICE_ADDED);
  state.Constant("EVENT_DEVICE_REMOVED", EVENT_DEVICE_REMOVED);
  state.Function(
      "getGamepad", "Returns the gamepad of that number, if it is connected.",
      [](int number) { return Gamepads::Get().FindPad(int64_t{number} - 1); }, Opt("number", 1),
      kUSLuaLeaf);
  state.Function("getGamepads", "Returns an array of the connected gamepads.", [] {
    std::vector<MOAIInputDevice*> pads;
    for (int slot = 0; slot < Gamepads::kSlotCount; ++slot) {
      if (MOAIInputDevice* pad = Gamepads::Get().FindPad(slot)) pads.push_back(pad);
    }
    return pads;
  });
  tuff::InputActions::RegisterFuncs(state);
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
  if (!device) USWarn<"input.noDevice", "there is no input device {}">(deviceId);
  return device;
}

void MOAIInputMgr::WarnAboutSensor(int deviceId, int sensorId, const char* expectedClass) const {
  if (!RequireDevice(deviceId)) return;
  if (const MOAISensor* sensor = FindSensor(deviceId, sensorId)) {
    USWarn<"input.sensorKind", "sensor {} of input device {} is a {}, but the event is for a {}">(
        sensorId, deviceId, sensor->TypeName(), expectedClass);
  } else {
    USWarn<"input.noSensor", "input device {} has no sensor {}">(deviceId, sensorId);
  }
}

bool MOAIInputMgr::EnqueueButton(int deviceId, int sensorId, bool down) {
  return Enqueue<MOAIButtonSensor>(deviceId, sensorId, {down}) &&
         OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::Button, deviceId, sensorId, down));
}

bool MOAIInputMgr::EnqueueKeyboard(int deviceId, int sensorId, int code, bool down, int position) {
  return Enqueue<MOAIKeyboardSensor>(deviceId, sensorId, {code, down, false, position}) &&
         OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::Keyboard, deviceId, sensorId, code,
                                               down, position));
}

bool MOAIInputMgr::EnqueueCharacter(int deviceId, int sensorId, int unicode) {
  if (unicode < 1 || unicode > 0x10FFFF || (unicode >= 0xD800 && unicode <= 0xDFFF)) {
    USWarn<"input.character", "{} is not a Unicode character">(unicode);
    return false;
  }
  return Enqueue<MOAIKeyboardSensor>(deviceId, sensorId, {unicode, true, true}) &&
         OfferLastEvent(mQueue,
                        MakeInputEvent(InputEvent::Kind::Character, deviceId, sensorId, unicode));
}

bool MOAIInputMgr::EnqueuePointer(int deviceId, int sensorId, int x, int y) {
  return Enqueue<MOAIPointerSensor>(deviceId, sensorId, {x, y}) &&
         OfferLastEvent(mQueue,
                        MakeInputEvent(InputEvent::Kind::Pointer, deviceId, sensorId, x, y));
}

bool MOAIInputMgr::EnqueueWheel(int deviceId, int sensorId, float delta) {
  return Enqueue<MOAIWheelSensor>(deviceId, sensorId, {delta}) &&
         OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::Wheel, deviceId, sensorId, delta));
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
  return Enqueue(MakeTouchEvent(deviceId, sensorId, fingerId, down, x, y));
}

bool MOAIInputMgr::EnqueueTouchCancel(int deviceId, int sensorId) {
  return Enqueue<MOAITouchSensor>(deviceId, sensorId, {MOAITouchSensor::Type::Cancel, 0, {}, 0}) &&
         OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::TouchCancel, deviceId, sensorId));
}

bool MOAIInputMgr::EnqueuePadAdded(int slot, std::string_view name) {
  if (slot < 0 || slot >= Gamepads::kSlotCount) return WarnAboutPadSlot(slot);
  mPadsAfterQueue[slot] = true;
  mQueue.emplace_back([slot, name = std::string(name)] { Gamepads::Get().Connect(slot, name); });
  return true;
}

bool MOAIInputMgr::EnqueuePadRemoved(int slot) {
  if (!WillHavePad(slot)) return WarnAboutPadSlot(slot);
  mPadsAfterQueue[slot] = false;
  mQueue.emplace_back([slot] { Gamepads::Get().Disconnect(slot); });
  return OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::PadRemoved, slot, 0));
}

bool MOAIInputMgr::EnqueuePadControl(int slot, int control, float x, float y) {
  if (control < 0 || control >= Gamepads::kControlCount) {
    USWarn<"input.padControl", "a gamepad has no control {}">(control);
    return false;
  }
  if (!WillHavePad(slot)) return WarnAboutPadSlot(slot);
  mQueue.emplace_back([=] { Gamepads::Get().SetControl(slot, control, {x, y}); });
  return OfferLastEvent(mQueue, MakeInputEvent(InputEvent::Kind::PadControl, slot, control, x, y));
}

bool MOAIInputMgr::Enqueue(const InputEvent& event) {
  using Kind = InputEvent::Kind;
  using Touch = MOAITouchSensor::Type;
  const auto& [kind, device, sensor, values, text, numbers] = event;
  const auto whole = [&](size_t index) { return tuff::ToInt(event.values.at(index)); };
  const auto real = [&](size_t index) { return static_cast<float>(event.values.at(index)); };
  tuff::LastDevice::Get().Note(event);
  switch (kind) {
    case Kind::Button:
      return EnqueueButton(device, sensor, values[0] != 0);
    case Kind::Keyboard:
      return EnqueueKeyboard(device, sensor, whole(0), values[1] != 0, whole(2));
    case Kind::Character:
      return EnqueueCharacter(device, sensor, whole(0));
    case Kind::Pointer:
      return EnqueuePointer(device, sensor, whole(0), whole(1));
    case Kind::Wheel:
      return EnqueueWheel(device, sensor, real(0));
    case Kind::Joystick:
      return EnqueueJoystick(device, sensor, real(0), real(1));
    case Kind::Motion:
      return EnqueueMotion(device, sensor, real(0), real(1), real(2));
    case Kind::Compass:
      return EnqueueCompass(device, sensor, real(0));
    case Kind::Location:
      return EnqueueLocation(device, sensor, values[0], values[1], values[2], real(3), real(4),
                             real(5));
    case Kind::Touch: {
      // The finger's id comes in two halves, because a double cannot hold 64 bits.
      const auto finger =
          USLuaNumberTo<uint64_t>(values[0]) << 32U | USLuaNumberTo<uint32_t>(values[1]);
      return Enqueue<MOAITouchSensor>(device, sensor,
                                      {values[2] != 0 ? Touch::Down : Touch::Up,
                                       static_cast<int64_t>(finger),
                                       {real(3), real(4)},
                                       values[5]}) &&
             OfferLastEvent(mQueue, event);
    }
    case Kind::TouchCancel:
      return EnqueueTouchCancel(device, sensor);
    case Kind::PadAdded:
      return EnqueuePadAdded(device, text);
    case Kind::PadRemoved:
      return EnqueuePadRemoved(device);
    case Kind::PadControl:
      return EnqueuePadControl(device, sensor, real(0), real(1));
    case Kind::Custom:
      return Enqueue<MOAICustomSensor>(device, sensor, {{numbers}, text});
  }
  return false;
}

void MOAIInputMgr::Update() {
  if (Gamepads* pads = Gamepads::Find()) pads->ResetSensors();
  for (int id = 0; id < mDevices.GetIdLimit(); ++id) {
    if (MOAIInputDevice* device = FindDevice(id)) device->ResetSensors();
  }

  std::vector<std::function<void()>> events = std::exchange(mQueue, {});
  if (auto* actions = tuff::InputActions::Find()) actions->BeginStep();
  for (const std::function<void()>& deliver : events) {
    deliver();
    if (auto* actions = tuff::InputActions::Find()) actions->Refresh();
  }
  if (auto* interceptor = tuff::InputInterceptor::FindActive()) interceptor->EndEvents();
  if (mQueue.empty()) {
    // The next step reuses the memory.
    events.clear();
    mQueue.swap(events);
  }
}
