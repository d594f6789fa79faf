#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "moai/core/Math.h"

namespace tuff {

// Something that a player can press or tilt, by name: "space", "@w" for the key where the US layout
// has W, "mouseLeft", "wheelUp", "pad.a" on any gamepad, "pad2.leftStick" on the second, or one
// direction of a stick, as in "pad.leftStick.up".
struct Control {
  enum class Kind : uint8_t { Key, KeyPosition, Mouse, Wheel, Pad };
  static constexpr int kAnyPad = -1;

  static std::optional<Control> Parse(std::string_view name);
  // Returns the button that a host's sensor of this name stands for, if it is one of a mouse.
  static std::optional<Control> ParseMouseButton(std::string_view name);
  // Lists the buttons that are held now. A gamepad's button is listed as that of any gamepad. A key
  // is listed twice: by its code, and later by its position.
  static std::vector<Control> ListHeld();

  std::string GetName() const;
  // Returns a name for players to read. A key's label follows their keyboard layout.
  std::string GetLabel() const;
  bool IsStick() const;
  bool IsHeld() const;
  // Returns a stick's tilt beyond its dead zone.
  Vec2 GetTilt() const;
  // Queues the event that a player's press or release would cause.
  void Imitate(bool down) const;

  bool operator==(const Control&) const = default;

  Kind kind = Kind::Key;
  // A key's code or position, a mouse button from the left, 1 or -1 for the wheel's direction, or a
  // gamepad's control.
  int code = 0;
  int slot = kAnyPad;
  std::optional<size_t> direction{};  // Left, right, down, up.
};

}  // namespace tuff
