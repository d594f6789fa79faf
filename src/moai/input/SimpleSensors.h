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
  void Reset() override { mDelta = 0; }
  void HandleEvent(const Event& event);

  float GetDelta() const { return mDelta; }
  float GetValue() const { return mValue; }

 private:
  float mDelta = 0;
  float mValue = 0;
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

  MOAIPointerSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
};

class MOAIJoystickSensor : public tuff::ReadingSensor<tuff::Vec2> {
  DECL_LUA_FACTORY(MOAIJoystickSensor)

  MOAIJoystickSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
};

class MOAIMotionSensor : public tuff::ReadingSensor<tuff::Vec3> {
  DECL_LUA_FACTORY(MOAIMotionSensor)

  MOAIMotionSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
};

class MOAICompassSensor : public tuff::ReadingSensor<float> {
  DECL_LUA_FACTORY(MOAICompassSensor)

  MOAICompassSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
};

class MOAILocationSensor : public tuff::ReadingSensor<tuff::GeoLocation> {
  DECL_LUA_FACTORY(MOAILocationSensor)

  MOAILocationSensor();
  void RegisterLuaFuncs(USLuaState& state) override;
};
