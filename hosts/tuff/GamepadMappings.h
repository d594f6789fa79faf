#pragma once

#include <string>

namespace tuff::host {

// Gives GLFW the layouts of gamepads that it does not know. GLFW must be running.
class GamepadMappings {
 public:
  // Adds the game's mappings, the player's, and those in the environment. Later ones win.
  GamepadMappings();

  // For a joystick without a mapping: takes that of another version of the same model, or guesses
  // one and says so. It leaves alone a device that has not yet shown itself to be a gamepad.
  void Improvise(int slot) const;

 private:
  std::string mText;
};

}  // namespace tuff::host
