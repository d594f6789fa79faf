#include "moai/input/Control.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <glm/geometric.hpp>

#include "moai/input/Gamepads.h"
#include "moai/input/KeyNames.h"
#include "moai/input/LastDevice.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/SimpleSensors.h"

namespace tuff {
namespace {

constexpr auto kMouseButtons =
    std::to_array<std::string_view>({"mouseLeft", "mouseMiddle", "mouseRight", "mouse4", "mouse5"});
constexpr auto kDirectionNames = std::to_array<std::string_view>({"left", "right", "down", "up"});
constexpr std::array<Vec2, 4> kDirections{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
// Worn sticks rest this far from their centre.
constexpr float kDeadZone = 0.2f;
constexpr float kHeldTilt = 0.45f;

std::optional<size_t> IndexOfName(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  return found == names.end() ? std::nullopt : std::optional<size_t>(found - names.begin());
}

// Parses the part of a control's name that follows "pad".
std::optional<Control> ParsePadControl(std::string_view rest) {
  Control control{Control::Kind::Pad};
  int number = 0;
  const auto read = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (read.ec == std::errc()) {
    if (number < 1 || number > Gamepads::kSlotCount) return std::nullopt;
    control.slot = number - 1;
    rest.remove_prefix(read.ptr - rest.data());
  }
  if (!rest.starts_with('.')) return std::nullopt;
  rest.remove_prefix(1);
  const size_t dot = rest.find('.');
  const std::optional<size_t> code = IndexOfName(Gamepads::kControlNames, rest.substr(0, dot));
  if (!code) return std::nullopt;
  control.code = static_cast<int>(*code);
  if (dot == std::string_view::npos) return control;
  if (!control.IsStick()) return std::nullopt;
  control.direction = IndexOfName(kDirectionNames, rest.substr(dot + 1));
  return control.direction ? std::optional(control) : std::nullopt;
}

// Returns the strongest reading among the gamepads that the control names.
Vec2 ReadPads(const Control& control) {
  const Gamepads& pads = Gamepads::Get();
  if (control.slot != Control::kAnyPad) return pads.GetControl(control.slot, control.code);
  Vec2 strongest(0);
  for (int slot = 0; slot < Gamepads::kSlotCount; ++slot) {
    const Vec2 reading = pads.GetControl(slot, control.code);
    if (glm::length(reading) > glm::length(strongest)) strongest = reading;
  }
  return strongest;
}

bool CanReport(MOAISensor* sensor, std::string_view name, const Control& control) {
  if (control.kind == Control::Kind::Mouse)
    return USCast<MOAIButtonSensor>(sensor) && name == kMouseButtons.at(control.code);
  if (control.kind == Control::Kind::Wheel) return USCast<MOAIWheelSensor>(sensor) != nullptr;
  return USCast<MOAIKeyboardSensor>(sensor) != nullptr;
}

// Calls `visit(device, sensor, MOAISensor&)` for the host's sensors that can report the control,
// until it returns true.
template <class Visit>
bool AnyHostSensor(const Control& control, Visit visit) {
  const MOAIInputMgr& input = MOAIInputMgr::Get();
  for (int deviceId = 0; deviceId < input.GetDeviceIdLimit(); ++deviceId) {
    const MOAIInputDevice* device = input.FindDevice(deviceId);
    for (int id = 0; device && id < device->GetSensors().GetIdLimit(); ++id) {
      MOAISensor* sensor = device->FindSensor(id);
      const bool fits = CanReport(sensor, device->GetSensors().GetName(id), control);
      if (fits && visit(deviceId, id, *sensor)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Control> Control::Parse(std::string_view name) {
  if (const std::optional<int> key = FindKey(name)) return Control{Kind::Key, *key};
  if (name.starts_with('@')) {
    const std::optional<int> position = FindKey(name.substr(1));
    return position ? std::optional(Control{Kind::KeyPosition, *position}) : std::nullopt;
  }
  if (const std::optional<Control> button = ParseMouseButton(name)) return button;
  if (name == "wheelUp") return Control{Kind::Wheel, 1};
  if (name == "wheelDown") return Control{Kind::Wheel, -1};
  return name.starts_with("pad") ? ParsePadControl(name.substr(3)) : std::nullopt;
}

std::optional<Control> Control::ParseMouseButton(std::string_view name) {
  const std::optional<size_t> button = IndexOfName(kMouseButtons, name);
  return button ? std::optional(Control{Kind::Mouse, static_cast<int>(*button)}) : std::nullopt;
}

std::vector<Control> Control::ListHeld() {
  std::vector<Control> held;
  const auto consider = [&](const Control& control) {
    if (control.IsHeld()) held.push_back(control);
  };
  for (const Kind kind : {Kind::Key, Kind::KeyPosition}) {
    for (int code = 0; code < MOAIKeyboardSensor::kKeyCount; ++code) consider({kind, code});
  }
  for (int code = 0; code < std::ssize(kMouseButtons); ++code) consider({Kind::Mouse, code});
  for (const int way : {1, -1}) consider({Kind::Wheel, way});
  for (int code = 0; code < Gamepads::kFirstStick; ++code) consider({Kind::Pad, code});
  for (int code = Gamepads::kFirstStick; code < Gamepads::kControlCount; ++code) {
    for (size_t way = 0; way < kDirections.size(); ++way) consider({Kind::Pad, code, kAnyPad, way});
  }
  return held;
}

std::string Control::GetName() const {
  if (kind == Kind::Key) return NameOfKey(code);
  if (kind == Kind::KeyPosition) return "@" + NameOfKey(code);
  if (kind == Kind::Mouse) return std::string(kMouseButtons.at(code));
  if (kind == Kind::Wheel) return code > 0 ? "wheelUp" : "wheelDown";
  return fmt::format("pad{}.{}{}{}", slot == kAnyPad ? "" : std::to_string(slot + 1),
                     Gamepads::kControlNames.at(code), direction ? "." : "",
                     direction ? kDirectionNames.at(*direction) : "");
}

std::string Control::GetLabel() const {
  constexpr int kNamedButtons = 3;
  if (kind == Kind::Mouse && code >= kNamedButtons) return fmt::format("Mouse {}", code + 1);
  if (kind != Kind::Key && kind != Kind::KeyPosition) return SpellAsLabel(GetName());
  return KeyLabels::Get().GetLabel(code, kind == Kind::KeyPosition);
}

bool Control::IsStick() const {
  return kind == Kind::Pad && code >= Gamepads::kFirstStick && !direction;
}

bool Control::IsHeld() const {
  if (direction) return glm::dot(GetTilt(), kDirections.at(*direction)) > kHeldTilt;
  if (kind == Kind::Pad) return ReadPads(*this).x != 0;
  return AnyHostSensor(*this, [&](int /*device*/, int /*id*/, MOAISensor& sensor) {
    if (kind == Kind::Mouse) return sensor.AsType<MOAIButtonSensor>()->GetState().isDown;
    if (kind == Kind::Wheel) return sensor.AsType<MOAIWheelSensor>()->GetNotch() == code;
    const auto& keyboard = *sensor.AsType<MOAIKeyboardSensor>();
    return kind == Kind::Key ? keyboard.GetKey(code).isDown : keyboard.IsPositionDown(code);
  });
}

Vec2 Control::GetTilt() const {
  const Vec2 reading = ReadPads(*this);
  const float length = glm::length(reading);
  if (length <= kDeadZone) return Vec2(0);
  return reading / length * Clamp01((length - kDeadZone) / (1 - kDeadZone));
}

void Control::Imitate(bool down) const {
  MOAIInputMgr& input = MOAIInputMgr::Get();
  if (down) LastDevice::Get().NotePress(kind == Kind::Pad);
  if (kind == Kind::Pad) {
    const int pad = std::max(slot, 0);
    if (!input.WillHavePad(pad)) input.EnqueuePadAdded(pad, "Virtual gamepad");
    const Vec2 value = !down ? Vec2(0) : kDirections.at(direction.value_or(1));
    input.EnqueuePadControl(pad, code, value.x, value.y);
    return;
  }
  const bool queued = AnyHostSensor(*this, [&](int device, int id, MOAISensor& /*sensor*/) {
    if (kind == Kind::Wheel)
      return !down || input.EnqueueWheel(device, id, static_cast<float>(code));
    return kind != Kind::Mouse ? input.EnqueueKeyboard(device, id, code, down)
                               : input.EnqueueButton(device, id, down);
  });
  if (!queued) USRefuse<"input.noSensorForControl", "the host has no sensor for \"{}\"">(GetName());
}

}  // namespace tuff
