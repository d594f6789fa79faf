#pragma once

#include <moai/input/MOAIInputMgr.h>

// A sensor for a knob: MOAIInputMgr.panel.dial.
class DialSensor : public MOAISensor {
  DECL_LUA_FACTORY(DialSensor)

  struct Event {
    float degrees;
  };

  DialSensor() { RTTI_SINGLE(MOAISensor) }

  // The host takes device ids from 0 up.
  static constexpr int kDevice = 100;
  static constexpr int kSensor = 0;

  static void Declare() {
    MOAIInputMgr::Get().SetDevice(kDevice, "panel");
    MOAIInputMgr::Get().SetSensor<DialSensor>(kDevice, kSensor, "dial");
  }

  // What a driver calls, on the context's thread.
  static void Turn(float degrees) {
    MOAIInputMgr::Get().Enqueue<DialSensor>(kDevice, kSensor, {degrees});
  }

  void RegisterLuaClass(USLuaState& state) override {
    MOAISensor::RegisterLuaClass(state);
    state.Function<&Turn>("turn", "Queues an event, as the hardware would.", "degrees");
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAISensor::RegisterLuaFuncs(state);
    state.Method("getTurn", "Returns how far the dial turned in this step.",
                 [](DialSensor& self) { return self.mTurn; });
  }

  void HandleEvent(const Event& event) {
    mTurn += event.degrees;
    InvokeCallback(event.degrees);
  }

  void Reset() override { mTurn = 0; }

 private:
  float mTurn = 0;
};
