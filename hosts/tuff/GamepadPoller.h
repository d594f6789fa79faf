#pragma once

#include <GLFW/glfw3.h>

#include <array>
#include <optional>

#include "GamepadMappings.h"

namespace tuff::host {

// Tells the engine what has changed on the gamepads. GLFW must be running.
class GamepadPoller {
 public:
  void Poll();

 private:
  std::optional<GamepadMappings> mMappings;  // Read at the first poll, when the game is open.
  std::array<std::optional<GLFWgamepadstate>, GLFW_JOYSTICK_LAST + 1> mStates;
};

}  // namespace tuff::host
