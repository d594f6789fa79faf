#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace tuff {

// Any event of the engine's own sensors, as plain values that a replay can store.
struct InputEvent {
  // The values of each are the arguments of its MOAIInputMgr::Enqueue function, in their order.
  enum class Kind : uint8_t {
    Button,
    Keyboard,
    Character,
    Pointer,
    Wheel,
    Joystick,
    Motion,
    Compass,
    Location,
    Touch,  // With the device's time last.
    TouchCancel,
    PadAdded,
    PadRemoved,
    PadControl,
  };

  Kind kind = Kind::Button;
  int device = 0;  // Or a gamepad's slot.
  int sensor = 0;  // Or its control.
  std::array<double, 6> values{};
  std::string text{};  // A gamepad's name.
};

}  // namespace tuff
