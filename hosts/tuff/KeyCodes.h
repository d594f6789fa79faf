#pragma once

#include <map>
#include <optional>

namespace tuff::host {

// Turns GLFW's keys into scripts' codes: ASCII in lower case, a modifier, or 256 + the HID usage.
class KeyTranslator {
 public:
  // Nothing for an unknown key, or while another key, such as the other Shift, holds the code down.
  std::optional<int> Translate(int glfwKey, bool down);

 private:
  bool IsHeld(int code) const;

  // A key is released under the code of its press, even if the layout has changed since.
  std::map<int, int> mHeldCodes;
};

}  // namespace tuff::host
