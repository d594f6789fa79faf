#pragma once

#include "moai/core/Math.h"
#include "moai/input/MOAISensor.h"

// The sensors whose state is little more than their last event.

class MOAIButtonSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAIButtonSensor)

  struct Event {
    bool down;
  };

  MOAIButtonSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override { mState.ClearEdges(); }
  void HandleEvent(const Event& event);

  // Handles a press or release, if the state differs from the present one.
  void SetDown(bool down) {
    if (down != mState.isDown) HandleEvent({down});
  }
  const tuff::ButtonState& GetState() const { return mState; }

 private:
  tuff::ButtonState mState;
};

// A button that also tells how far it is pulled.
class MOAITriggerSensor : public MOAIButtonSensor {
  DECL_LUA_FACTORY(MOAITriggerSensor)

  MOAITriggerSensor();
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetValue(float value);

 private:
  float mValue = 0;
};

class MOAIWheelSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAIWheelSensor)

  struct Event {
    float delta;
  };

  MOAIWheelSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override;
  void HandleEvent(const Event& event);

  float GetDelta() const { return mDelta; }
  float GetValue() const { return mValue; }
  // The wheel as two buttons: 1 or -1 if it has passed a notch in this step, and otherwise 0.
  int GetNotch() const { return mNotch; }

 private:
  float mDelta = 0;
  float mValue = 0;
  float mTravel = 0;  // Since the last notch.
  int mNotch = 0;
  int mDirection = 0;  // 0 while it rests.
  int mStepsUntilRest = 0;
};

namespace tuff {

// A sensor that keeps its last event, and passes it to the callback.
template <class Reading>
class ReadingSensor : public MOAISensor {
 public:
  using Event = Reading;

  const Reading& GetReading() const { return mReading; }
  void HandleEvent(const Reading& reading) {
    mReading = reading;
    InvokeCallback(reading);
  }

 protected:
  // Binds the methods of the class `Self`: those of any sensor, and a getter of the reading.
  template <class Self>
  void BindReading(USLuaState& state, const char* name, const char* doc) {
    MOAISensor::RegisterLuaFuncs(state);
    state.Method(name, doc, [](const Self& self) { return self.GetReading(); });
  }

 private:
  Reading mReading{};
};

struct GeoLocation {
  double longitude;
  double latitude;
  float horizontalAccuracy;
  double altitude;
  float verticalAccuracy;
  float speed;
};

}  // namespace tuff

template <>
struct USLuaPusher<tuff::GeoLocation> : USLuaFlatPusher<tuff::GeoLocation> {
  static constexpr USLuaType kType = USLuaType::Named("number", 6);
  static auto Flatten(const tuff::GeoLocation& at) {
    return std::tuple(at.longitude, at.latitude, at.horizontalAccuracy, at.altitude,
                      at.verticalAccuracy, at.speed);
  }
};

class MOAIPointerSensor : public tuff::ReadingSensor<glm::ivec2> {
  DECL_LUA_FACTORY(MOAIPointerSensor)

  MOAIPointerSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override { mDelta = {0, 0}; }
  void HandleEvent(const Event& position);

 private:
  tuff::Vec2 mDelta{0};
  bool mHasPosition = false;
};

class MOAIJoystickSensor : public tuff::ReadingSensor<tuff::Vec2> {
  DECL_LUA_FACTORY(MOAIJoystickSensor)

  MOAIJoystickSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override {
    BindReading<MOAIJoystickSensor>(state, "getVector", "The stick's x and y.");
  }
};

class MOAIMotionSensor : public tuff::ReadingSensor<tuff::Vec3> {
  DECL_LUA_FACTORY(MOAIMotionSensor)

  MOAIMotionSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override {
    BindReading<MOAIMotionSensor>(state, "getLevel", "The acceleration along x, y and z.");
  }
};

class MOAICompassSensor : public tuff::ReadingSensor<float> {
  DECL_LUA_FACTORY(MOAICompassSensor)

  MOAICompassSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override {
    BindReading<MOAICompassSensor>(state, "getHeading", "The last heading.");
  }
};

class MOAILocationSensor : public tuff::ReadingSensor<tuff::GeoLocation> {
  DECL_LUA_FACTORY(MOAILocationSensor)

  MOAILocationSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override {
    BindReading<MOAILocationSensor>(
        state, "getLocation",
        "Longitude, latitude, horizontal accuracy, altitude, vertical accuracy and speed.");
  }
};
