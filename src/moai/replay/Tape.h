#pragma once

#include <string>

#include "moai/replay/TapeFormat.h"
#include "moai/sim/LoopTape.h"

namespace tuff {

// What recording and replaying share: the places where the world outside reaches the game.
class Tape : public LoopTape {
 protected:
  static std::string GetInterpreterName();
  // Makes the tape the context's, before the game's scripts run.
  static void Insert(std::unique_ptr<Tape> tape, uint32_t seed);

  // Returns whether the event is to reach the game.
  virtual bool OnInput(const InputEvent& event) = 0;
  // The whole stack is what a function has returned. It may be replaced.
  virtual void OnAnswer(const char* function, const USLuaState& results) = 0;

 private:
  static int CallAndTape(lua_State* L);
};

// Call one of these between opening a game and starting it. The path is on the disk.
Status StartRecording(const std::string& path);
Status StartReplay(const std::string& path);
// False once a replay has played its last frame.
bool HasFrameToPlay();

}  // namespace tuff
