#pragma once

#include <GLFW/glfw3.h>

#include <array>
#include <optional>

namespace tuff::host {

// Tells the engine what has changed on the gamepads that GLFW has a mapping for. GLFW must be
// running.
class GamepadPoller {
 public:
  GamepadPoller();
  void Poll();

 private:
  std::array<std::optional<GLFWgamepadstate>, GLFW_JOYSTICK_LAST + 1> mStates;
};

}  // namespace tuff::host
