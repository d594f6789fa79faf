#include "moai/widgets/KeyRouter.h"

#include <algorithm>

#include "moai/input/Gamepads.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/KeyCodes.h"
#include "moai/widgets/MOAIBinding.h"
#include "moai/widgets/Widgets.h"

namespace tuff {
namespace {

constexpr double kRepeatDelay = 0.35;
constexpr double kRepeatInterval = 0.06;
// A gamepad cannot cancel a capture by a button, since the player may want to bind that.
constexpr double kCaptureSeconds = 5;

// In the order of WidgetCommand.
constexpr std::array<std::array<std::string_view, 4>, kWidgetCommandNames.size()> kUsualControls{{
    {"left", "pad.left", "pad.leftStick.left"},
    {"right", "pad.right", "pad.leftStick.right"},
    {"down", "pad.down", "pad.leftStick.down"},
    {"up", "pad.up", "pad.leftStick.up"},
    {"return", "space", "key344", "pad.a"},  // The third is the keypad's Enter.
    {"escape", "pad.b"},
    {"tab"},
    {},
    {"pad.rightBumper"},
    {"pad.leftBumper"},
    {"page_down", "pad.rightTrigger"},
    {"page_up", "pad.leftTrigger"},
    {"pad.x"},
}};

bool IsKeyHeld(int code) { return Control{Control::Kind::Key, code}.IsHeld(); }

WidgetKey WithModifiers(int code) {
  // Windows reports AltGr as Control and Alt.
  const bool withControl = (IsKeyHeld(MOAIKeyboardSensor::kControl) || IsKeyHeld(keys::kCommand) ||
                            IsKeyHeld(keys::kRightCommand)) &&
                           !IsKeyHeld(MOAIKeyboardSensor::kAlt);
  return {code, 0, IsKeyHeld(MOAIKeyboardSensor::kShift), withControl};
}

bool RepeatsWhenHeld(WidgetCommand command) {
  return command != WidgetCommand::Accept && command != WidgetCommand::Back;
}

bool HasControl(const std::vector<Control>& controls, const Control& control) {
  return std::find(controls.begin(), controls.end(), control) != controls.end();
}

}  // namespace

KeyRouter::KeyRouter() {
  for (size_t command = 0; command < kUsualControls.size(); ++command) {
    for (const std::string_view name : kUsualControls.at(command)) {
      if (!name.empty()) mControls.at(command).push_back(Control::Parse(name).value());
    }
  }
}

void KeyRouter::SetControls(const USLuaValue& table) {
  const WidgetPalette noColors;
  WidgetOptions options(MOAIInputMgr::Get(), table, noColors, false);
  auto controls = mControls;
  for (size_t command = 0; command < controls.size(); ++command) {
    const auto names = options.FindStrings(kWidgetCommandNames.at(command));
    if (!names) continue;
    controls.at(command).clear();
    for (const std::string& name : *names) {
      const std::optional<Control> control = Control::Parse(name);
      if (!control || control->IsStick() || control->kind == Control::Kind::Mouse ||
          control->kind == Control::Kind::Wheel) {
        USRefuse<"widget.key", R"({}: "{:.100}" is not a key or a gamepad's button)">(
            kWidgetCommandNames.at(command), name);
      }
      controls.at(command).push_back(*control);
    }
  }
  options.RefuseUnknownKeys();
  mControls = std::move(controls);
}

void KeyRouter::Capture(MOAIBinding& binding) {
  mCapturer = &binding;
  mCaptureEndsAt = MOAIWidget::GetTime() + kCaptureSeconds;
}

bool KeyRouter::IsCapturingFor(const MOAIBinding& binding) const { return mCapturer == &binding; }

bool KeyRouter::Press::Matches(const Control& bound) const {
  Control onAnyPad = control;
  onAnyPad.slot = Control::kAnyPad;
  return bound == control || bound == onAnyPad || bound == position;
}

std::optional<WidgetCommand> KeyRouter::FindCommand(const Press& press) const {
  for (size_t index = 0; index < mControls.size(); ++index) {
    const std::vector<Control>& bound = mControls.at(index);
    if (std::none_of(bound.begin(), bound.end(),
                     [&](const Control& control) { return press.Matches(control); }))
      continue;
    const auto command = static_cast<WidgetCommand>(index);
    if (command != WidgetCommand::Next || press.control.kind != Control::Kind::Key) return command;
    const WidgetKey key = WithModifiers(0);
    if (key.withControl) return key.withShift ? WidgetCommand::PreviousTab : WidgetCommand::NextTab;
    return key.withShift ? WidgetCommand::Previous : command;
  }
  return std::nullopt;
}

bool KeyRouter::Takes(const InputEvent& event) {
  using enum InputEvent::Kind;
  const int code = ToInt(event.values[0]);
  if (event.kind == Keyboard && MOAIKeyboardSensor::IsKey(code)) {
    const int position = ToInt(event.values[2]);
    return TakesChange(
        {{Control::Kind::Key, code}, {Control::Kind::KeyPosition, position != 0 ? position : code}},
        event.values[1] != 0);
  }
  if (event.kind == Character) return TakesCharacter(static_cast<char32_t>(code));
  if (event.kind == Button) return TakesMouseButton(event);
  if (event.kind == PadControl) return TakesPadControl(event);
  if (event.kind == PadRemoved) ForgetPad(event.device);
  if (event.kind != Wheel || !mCapturer || event.values[0] == 0) return false;
  const Control wheel{Control::Kind::Wheel, event.values[0] > 0 ? 1 : -1};
  return TakesPress({wheel, wheel});
}

bool KeyRouter::TakesCharacter(char32_t character) const {
  // The space that presses a button is not typed into a field that the button opens.
  if (mCommandKey) return true;
  Interface* focused = Interfaces::Get().FindFocused();
  return focused && focused->SendKey({0, character});
}

bool KeyRouter::TakesMouseButton(const InputEvent& event) {
  const MOAIInputDevice& device = *MOAIInputMgr::Get().FindDevice(event.device);
  if (!device.FindSensor(event.sensor)) return false;
  const auto button = Control::ParseMouseButton(device.GetSensors().GetName(event.sensor));
  if (!button) return false;
  const bool down = event.values[0] != 0;
  // A finger works the left button too, and is no control to bind.
  if (down && button->code == 0 && Interfaces::Get().showsTouchControls) mCapturer = nullptr;
  return (!down || mCapturer) && TakesChange({*button, *button}, down);
}

bool KeyRouter::TakesPadControl(const InputEvent& event) {
  if (event.sensor >= Gamepads::kFirstStick) return TakesStick(event);
  const Control control{Control::Kind::Pad, event.sensor, event.device};
  const bool wasHeld = HasControl(mHeldOnPads, control);
  const bool down = event.values[0] > (wasHeld ? 0.4 : 0.5);
  if (down == wasHeld) return HasControl(mTaken, control);
  const bool isTaken = TakesChange({control, control}, down);
  // The game has seen the start of a trigger's pull.
  if (isTaken) Gamepads::Get().SetControl(event.device, event.sensor, Vec2(0));
  return isTaken;
}

bool KeyRouter::TakesStick(const InputEvent& event) {
  const std::array<double, 4> tilts{-event.values[0], event.values[0], -event.values[1],
                                    event.values[1]};
  const auto strongest =
      static_cast<size_t>(std::max_element(tilts.begin(), tilts.end()) - tilts.begin());
  const auto wayOf = [&](size_t way) {
    return Control{Control::Kind::Pad, event.sensor, event.device, way};
  };
  // A stick points one way until it has nearly come back, so a slanted push is one command.
  bool isHeld = false;
  bool isBound = false;
  for (size_t way = 0; way < tilts.size(); ++way) {
    isBound = isBound || FindCommand({wayOf(way), wayOf(way)});
    if (!HasControl(mHeldOnPads, wayOf(way))) continue;
    isHeld = tilts.at(way) > 0.35;
    if (!isHeld) TakesChange({wayOf(way), wayOf(way)}, false);
  }
  const bool isWanted = mCapturer || (isBound && Interfaces::Get().FindFocused());
  if (!isHeld && tilts.at(strongest) > 0.55)
    TakesChange({wayOf(strongest), wayOf(strongest)}, true);
  if (isWanted) Gamepads::Get().SetControl(event.device, event.sensor, Vec2(0));
  return isWanted;
}

void KeyRouter::ForgetPad(int slot) {
  for (const Control& control : std::vector(mHeldOnPads)) {
    if (control.slot == slot) TakesChange({control, control}, false);
  }
}

bool KeyRouter::TakesChange(const Press& press, bool down) {
  const Control& control = press.control;
  if (!down) {
    std::erase(mHeldOnPads, control);
    if (mRepeat && mRepeat->control == control) mRepeat.reset();
    if (mCommandKey == control) mCommandKey.reset();
    return std::erase(mTaken, control) > 0;
  }
  // A host may send a held key again.
  if (HasControl(mTaken, control)) return true;
  if (control.kind == Control::Kind::Pad) mHeldOnPads.push_back(control);
  if (!TakesPress(press)) return false;
  mTaken.push_back(control);
  return true;
}

bool KeyRouter::TakesPress(const Press& press) {
  Interfaces& interfaces = Interfaces::Get();
  const Control& control = press.control;
  const bool isKey = control.kind == Control::Kind::Key;
  mCommandKey.reset();
  if (MOAIBinding* binding = std::exchange(mCapturer, nullptr)) {
    if (isKey) mCommandKey = control;
    if (!isKey || control.code != keys::kEscape) binding->Rebind(control, press.position);
    return true;
  }
  interfaces.isOnGamepad = !isKey;
  Interface* focused = interfaces.FindFocused();
  const auto repeat = [&](std::optional<WidgetCommand> command) {
    mRepeat = {control, command, &focused->GetRoot(), MOAIWidget::GetTime() + kRepeatDelay};
  };
  if (focused && isKey && focused->SendKey(WithModifiers(control.code))) {
    repeat(std::nullopt);
    return true;
  }
  // A phone's own keyboard sends keys too, but only to a text field.
  if (!focused || !FindTextInputArea()) interfaces.showsTouchControls = false;
  const std::optional<WidgetCommand> command = FindCommand(press);
  if (!focused || !command) return false;
  interfaces.showsFocus = true;
  if (!focused->SendCommand(*command)) return false;
  if (isKey) mCommandKey = control;
  mRepeat.reset();
  if (RepeatsWhenHeld(*command)) repeat(command);
  return true;
}

void KeyRouter::EndStep() {
  const double now = MOAIWidget::GetTime();
  if (mCapturer && (now >= mCaptureEndsAt || !mCapturer->IsShown())) mCapturer = nullptr;
  if (!mRepeat || now < mRepeat->dueAt) return;
  Interface* focused = Interfaces::Get().FindFocused();
  if (!focused || &focused->GetRoot() != mRepeat->root) return mRepeat.reset();
  mRepeat->dueAt = now + kRepeatInterval;
  if (const std::optional<WidgetCommand> command = mRepeat->command) {
    focused->SendCommand(*command);
  } else {
    focused->SendKey(WithModifiers(mRepeat->control.code));
  }
}

}  // namespace tuff
