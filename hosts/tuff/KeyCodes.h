#pragma once

#include <map>
#include <optional>

namespace tuff::host {

// Each code is ASCII in lower case, a modifier, or 256 + a HID usage.
struct Key {
  int code;      // In the player's layout.
  int position;  // In the US layout.
};

// Turns GLFW's keys into those that scripts know.
class KeyTranslator {
 public:
  // Returns nothing for an unknown key, or while another key, such as the other Shift, holds its
  // code.
  std::optional<Key> Translate(int glfwKey, bool down);

 private:
  bool IsHeld(int code) const;

  // A key is released under the code of its press, even if the layout has changed since.
  std::map<int, Key> mHeldKeys;
};

// An AKUKeyLabelFunc.
const char* FindKeyLabel(int key, bool isPosition);

}  // namespace tuff::host
