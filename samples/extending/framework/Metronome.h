#pragma once

#include <moai/animation/MOAITimer.h>

// A timer with an event of its own: a beat for each whole second of its time.
class Metronome : public MOAITimer {
  DECL_LUA_FACTORY(Metronome)

  enum : uint32_t { EVENT_BEAT = EVENT_TIMER_END_SPAN + 1 };

  Metronome() { RTTI_SINGLE(MOAITimer) }

  void RegisterLuaClass(USLuaState& state) override {
    MOAITimer::RegisterLuaClass(state);
    state.Constant("EVENT_BEAT", EVENT_BEAT);
  }

 protected:
  void OnUpdate(float step) override {
    const float before = std::floor(GetTime());
    MOAITimer::OnUpdate(step);
    const float now = std::floor(GetTime());
    if (now != before) InvokeListener(EVENT_BEAT, now);
  }
};
