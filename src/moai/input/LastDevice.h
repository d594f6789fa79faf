#pragma once

#include "moai/core/MOAIContext.h"
#include "moai/input/InputEvent.h"

namespace tuff {

// Whether the player holds a gamepad or sits at the keyboard, for the prompts that a game shows.
class LastDevice : public Service<LastDevice> {
 public:
  // Only a press or a firm tilt counts, since a mouse may be nudged and a stick may drift.
  void Note(const InputEvent& event);
  void NotePress(bool isOnPad) { mHasLeftPad = !isOnPad; }
  // True while a gamepad is connected, unless a key or a mouse button was pressed after it.
  bool IsPad() const;

 private:
  bool mHasLeftPad = false;
};

}  // namespace tuff
