#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace tuff {

// Any event of the engine's own sensors, as plain values that a replay can store.
struct InputEvent {
  // Each kind's values are the arguments of its MOAIInputMgr::Enqueue function, in their order.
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
    Touch,  // The last value is the device's time.
    TouchCancel,
    PadAdded,
    PadRemoved,
    PadControl,
    Custom,
  };

  Kind kind = Kind::Button;
  int device = 0;  // For a gamepad, its slot.
  int sensor = 0;  // For a gamepad, its control.
  std::array<double, 6> values{};
  std::string text{};             // A gamepad's name, or a custom event's text.
  std::vector<double> numbers{};  // A custom event's.
};

}  // namespace tuff
