#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "moai/input/InputEvent.h"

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
  // The kind, the device, the sensor, and the key or finger. A gamepad sorts before its controls.
  using Source = std::tuple<InputEvent::Kind, int, int, double, double>;

  std::map<Source, InputEvent> mLast;
};

}  // namespace tuff
