#include "moai/input/LastDevice.h"

#include <cmath>

#include "moai/input/Gamepads.h"

namespace tuff {

void LastDevice::Note(const InputEvent& event) {
  using Kind = InputEvent::Kind;
  const auto& values = event.values;
  if (event.kind == Kind::PadControl && std::hypot(values[0], values[1]) > 0.5) NotePress(true);
  if ((event.kind == Kind::Keyboard && values[1] != 0) ||
      (event.kind == Kind::Button && values[0] != 0)) {
    NotePress(false);
  }
}

bool LastDevice::IsPad() const {
  const Gamepads* pads = mHasLeftPad ? nullptr : Gamepads::Find();
  for (int slot = 0; pads && slot < Gamepads::kSlotCount; ++slot) {
    if (pads->FindPad(slot)) return true;
  }
  return false;
}

}  // namespace tuff
