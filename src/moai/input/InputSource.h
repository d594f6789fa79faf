#pragma once

#include <optional>
#include <tuple>

#include "moai/input/Gamepads.h"
#include "moai/input/InputEvent.h"

namespace tuff {

// Identifies what an event comes from, by its kind, device, sensor, and key or finger. A gamepad
// sorts before its controls.
using InputSource = std::tuple<InputEvent::Kind, int, int, double, double>;

inline InputSource SourceOf(const InputEvent& event) {
  const bool isTouch = event.kind == InputEvent::Kind::Touch;
  const bool hasId = isTouch || event.kind == InputEvent::Kind::Keyboard;
  return {event.kind, event.device, event.sensor, hasId ? event.values[0] : 0,
          isTouch ? event.values[1] : 0};
}

// The index of the value that says whether a key, button or finger is down. Other events have none.
inline std::optional<size_t> FindDownValue(const InputEvent& event) {
  using enum InputEvent::Kind;
  if (event.kind == Keyboard) return 1;
  if (event.kind == Touch) return 2;
  if (event.kind == Button || (event.kind == PadControl && event.sensor < Gamepads::kFirstTrigger))
    return 0;
  return std::nullopt;
}

inline std::optional<bool> IsDown(const InputEvent& event) {
  const std::optional<size_t> index = FindDownValue(event);
  return index ? std::optional(event.values.at(*index) != 0) : std::nullopt;
}

}  // namespace tuff
