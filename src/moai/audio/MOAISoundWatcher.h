#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/audio/MOAIUntzSound.h"

// An action that fires a sound's EVENT_END. So the listener runs in a step, and within the scope
// that played the sound or set the listener.
class MOAISoundWatcher : public MOAIAction {
  DECL_LUA_FACTORY(MOAISoundWatcher)

 public:
  MOAISoundWatcher();
  void RegisterLuaClass(USLuaState& state) override { state.RefuseNew(); }
  bool IsDone() override { return false; }

  static USRef<MOAISoundWatcher> StartFor(MOAIUntzSound& sound);
  // The sound card decides when a sound ends. So this asks as a script would, and a replay gets the
  // answer that was recorded.
  static MOAIUntzSound::Status AskStatus(MOAIUntzSound& sound);

 protected:
  void OnUpdate(float step) override;

 private:
  USLuaMember<MOAIUntzSound> mSound;
};
