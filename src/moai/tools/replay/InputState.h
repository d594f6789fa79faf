#pragma once

#include <map>
#include <vector>

#include "moai/input/InputSource.h"

namespace tuff {

// What a series of input events has left behind: held keys, buttons and fingers, connected
// gamepads, and the last readings of pointers and sticks.
class InputState {
 public:
  void Apply(const InputEvent& event);
  bool IsKeyDown(int code) const;
  // The events that turn this state into the other.
  std::vector<InputEvent> ListChangesTo(const InputState& wanted) const;

 private:
  std::map<InputSource, InputEvent> mLast;
};

}  // namespace tuff
