#pragma once

#include <bitset>
#include <functional>
#include <vector>

#include "moai/core/Hooks.h"
#include "moai/core/MOAIEventSource.h"
#include "moai/core/Math.h"
#include "moai/input/InputEvent.h"
#include "moai/input/MOAIInputDevice.h"

// The devices, and the one queue in which all their events wait for the next step.
//
// A host declares devices and sensors under ids from 0 to 255. Each function that takes an id
// returns false, after a warning, if the id is unknown or names another kind of sensor.
class TUFF_API MOAIInputMgr : public MOAIGlobalEventSource {
  DECL_LUA_SINGLETON(MOAIInputMgr)

  enum : uint32_t { EVENT_DEVICE_ADDED, EVENT_DEVICE_REMOVED };
  // A filter sees each event from the host, and returns whether it is to be queued.
  using Filter = std::function<bool(const tuff::InputEvent&)>;

  MOAIInputMgr();
  void RegisterLuaClass(USLuaState& state) override;

  void SetConfigurationName(std::string_view name);
  // Makes a new device, in place of any that had this id.
  bool SetDevice(int deviceId, std::string_view name);
  bool SetDeviceActive(int deviceId, bool active);
  bool SetDeviceExtendedName(int deviceId, std::string_view name);

  // The engine's sensor classes are in SimpleSensors.h, MOAIKeyboardSensor.h and MOAITouchSensor.h.
  template <class Sensor>
  bool SetSensor(int deviceId, int sensorId, std::string_view name) {
    REGISTER_LUA_CLASS(Sensor)
    MOAIInputDevice* device = RequireDevice(deviceId);
    return device && device->SetSensor(sensorId, name, *USNew<Sensor>());
  }

  // These return null, with no warning, for an unknown id.
  MOAIInputDevice* FindDevice(int deviceId) const { return mDevices.Find(deviceId); }
  MOAISensor* FindSensor(int deviceId, int sensorId) const;
  int GetDeviceIdLimit() const { return mDevices.GetIdLimit(); }

  // Hosts call this. It queues the event, unless the filter drops it.
  bool Submit(const tuff::InputEvent& event) {
    return (mFilter && !mFilter(event)) || Enqueue(event);
  }
  void SetFilter(Filter filter) { mFilter = std::move(filter); }
  bool Enqueue(const tuff::InputEvent& event);

  template <class Sensor>
  bool Enqueue(int deviceId, int sensorId, const typename Sensor::Event& event) {
    if (!USCast<Sensor>(FindSensor(deviceId, sensorId))) {
      WarnAboutSensor(deviceId, sensorId, Sensor::kLuaClassName);
      return false;
    }
    // The sensor is looked up again on delivery, because the host may replace it meanwhile.
    mQueue.emplace_back([deviceId, sensorId, event] {
      const MOAIInputDevice* device = Get().FindDevice(deviceId);
      if (!device || !device->IsActive()) return;
      if (auto* sensor = USCast<Sensor>(device->FindSensor(sensorId)))
        tuff::RunOutermostHook(*sensor, "HandleEvent", [&] { sensor->HandleEvent(event); });
    });
    return true;
  }

  bool EnqueueButton(int deviceId, int sensorId, bool down);
  // A position of 0 means that the key is where the US layout has its code.
  bool EnqueueKeyboard(int deviceId, int sensorId, int code, bool down, int position = 0);
  bool EnqueueCharacter(int deviceId, int sensorId, int unicode);
  bool EnqueuePointer(int deviceId, int sensorId, int x, int y);
  bool EnqueueWheel(int deviceId, int sensorId, float delta);
  bool EnqueueJoystick(int deviceId, int sensorId, float x, float y);
  bool EnqueueMotion(int deviceId, int sensorId, float x, float y, float z);
  bool EnqueueCompass(int deviceId, int sensorId, float heading);
  bool EnqueueLocation(int deviceId, int sensorId, double longitude, double latitude,
                       double altitude, float horizontalAccuracy, float verticalAccuracy,
                       float speed);
  // `down` for a finger that is already down is a move.
  bool EnqueueTouch(int deviceId, int sensorId, int64_t fingerId, bool down, float x, float y);
  bool EnqueueTouchCancel(int deviceId, int sensorId);
  // Gamepads need no declaring, and have slots in place of ids; see tuff::Gamepads.
  bool EnqueuePadAdded(int slot, std::string_view name);
  bool EnqueuePadRemoved(int slot);
  bool EnqueuePadControl(int slot, int control, float x, float y);
  // True if the slot will have a gamepad once the queue is delivered.
  bool WillHavePad(int slot) const { return slot >= 0 && slot < 64 && mPadsAfterQueue[slot]; }

  // Runs once a step: clears the pressed and released flags, then delivers the queue. Events that a
  // callback queues wait for the next step.
  void Update();

 private:
  MOAIInputDevice* RequireDevice(int deviceId) const;
  void WarnAboutSensor(int deviceId, int sensorId, const char* expectedClass) const;

  tuff::InputSlots<MOAIInputDevice> mDevices;
  std::vector<std::function<void()>> mQueue;  // Each function delivers one event.
  std::bitset<64> mPadsAfterQueue;
  Filter mFilter;
};
