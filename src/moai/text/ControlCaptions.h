#pragma once

#include <string>
#include <vector>

#include "moai/input/Control.h"

// What a text calls the controls of a binding: one button, one stick, or four buttons for left,
// right, down and up. A binding with no controls is called "?".
namespace tuff {

struct KeyCap {
  std::string caption;
  bool isRound = false;
};

// Such as "space", "pad.a" or "wasd". A letter is the one on the player's key, and a gamepad has no
// number. The binding must have a control.
std::string NameIconOf(const std::vector<Control>& binding);
std::vector<KeyCap> ListKeyCaps(const std::vector<Control>& binding);
// Such as "[Space]", without the arrows that a bitmap font may lack.
std::string SpellControls(const std::vector<Control>& binding);

}  // namespace tuff
