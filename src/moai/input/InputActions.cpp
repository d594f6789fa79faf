#include "moai/input/InputActions.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <sstream>

#include "moai/input/KeyNames.h"
#include "moai/input/LastDevice.h"
#include "moai/input/MOAIInputMgr.h"

namespace tuff {
namespace {

using Binding = InputActions::Binding;

// The id of the capture callback, which no event of MOAIInputMgr has.
constexpr int64_t kCaptureId = -1;

std::string SpellOutVector(const std::string& name) {
  if (name == "arrows") return "left right down up";
  if (name == "wasd") return "@a @d @s @w";
  if (!name.ends_with(".dpad")) return name;
  return fmt::format("{0}.left {0}.right {0}.down {0}.up", name.substr(0, name.rfind('.')));
}

Binding ParseBinding(const std::string& names) {
  Binding binding;
  std::istringstream words(names);
  for (std::string word; words >> word;) {
    const std::optional<Control> control = Control::Parse(word);
    if (!control) {
      USRefuse<"input.control",
               R"("{:.100}" is not a control, such as "space", "mouseLeft" or "pad.a")">(word);
    }
    binding.push_back(*control);
  }
  return binding;
}

std::string JoinLabels(const std::string& names) {
  std::string labels;
  for (const Control& control : ParseBinding(SpellOutVector(names)))
    labels += (labels.empty() ? "" : ", ") + control.GetLabel();
  return labels;
}

bool HasStick(const Binding& binding) {
  return std::any_of(binding.begin(), binding.end(), std::mem_fn(&Control::IsStick));
}

bool IsAnyHeld(const std::vector<Binding>& bindings) {
  return std::any_of(bindings.begin(), bindings.end(),
                     [](const Binding& binding) { return binding.front().IsHeld(); });
}

Vec2 ReadVector(const std::vector<Binding>& bindings) {
  Vec2 sum(0);
  for (const Binding& binding : bindings) {
    const auto held = [&](size_t way) { return binding[way].IsHeld() ? 1.f : 0.f; };
    sum += binding.size() == 1 ? binding[0].GetTilt() : Vec2(held(1) - held(0), held(3) - held(2));
  }
  return glm::length(sum) > 1 ? glm::normalize(sum) : sum;
}

std::vector<std::string> ReadControlNames(const USLuaArgs& args) {
  std::vector<std::string> names;
  for (int index = args.first; index < args.first + args.count; ++index) {
    if (args.state.IsType(index, LUA_TNUMBER)) {
      names.push_back(NameOfKey(args.state.GetValue(index, 0)));
    } else if (args.state.IsType(index, LUA_TSTRING)) {
      names.push_back(args.state.GetValue<std::string>(index, {}));
    } else {
      args.state.RefuseValue(index, "key code or control's name");
    }
  }
  return names;
}

}  // namespace

template <class Sensor>
InputActions::Action& InputActions::Bind(const std::string& name, std::vector<Binding> bindings) {
  Action& action = mActions[name];
  if (!action.sensor) action.sensor = USNew<Sensor>().Get();
  if (!action.sensor->AsType<Sensor>()) {
    USRefuse<"input.actionKind", "the action \"{}\" is a {}">(name, action.sensor->TypeName());
  }
  action.bindings = std::move(bindings);
  return action;
}

MOAIButtonSensor& InputActions::BindButton(const std::string& name,
                                           const std::vector<std::string>& controls) {
  std::vector<Binding> bindings;
  for (const std::string& control : controls) {
    const Binding& binding = bindings.emplace_back(ParseBinding(control));
    if (binding.size() != 1 || HasStick(binding))
      USRefuse<"input.notButton", "\"{:.100}\" is not one button">(control);
  }
  Action& action = Bind<MOAIButtonSensor>(name, std::move(bindings));
  auto& sensor = *action.sensor->AsType<MOAIButtonSensor>();
  action.waitsForRelease = !sensor.GetState().isDown && IsAnyHeld(action.bindings);
  return sensor;
}

MOAIJoystickSensor& InputActions::BindVector(const std::string& name,
                                             const std::vector<std::string>& controls) {
  std::vector<Binding> bindings;
  for (const std::string& control : controls) {
    const Binding& binding = bindings.emplace_back(ParseBinding(SpellOutVector(control)));
    if (binding.size() != (HasStick(binding) ? 1 : 4)) {
      USRefuse<"input.notVector",
               R"("{:.100}" is neither a stick nor four buttons for left, right, down and up)">(
          control);
    }
  }
  return *Bind<MOAIJoystickSensor>(name, std::move(bindings)).sensor->AsType<MOAIJoystickSensor>();
}

MOAISensor* InputActions::FindSensor(const std::string& name) const {
  const auto found = mActions.find(name);
  return found == mActions.end() ? nullptr : found->second.sensor.Get();
}

const InputActions::Action& InputActions::Require(const std::string& name) const {
  if (!FindSensor(name)) USRefuse<"input.unknownAction", "no action is called \"{:.100}\"">(name);
  return mActions.at(name);
}

void InputActions::Force(const std::string& name, Vec2 value) {
  Require(name);
  mActions.at(name).forced = value;
}

std::vector<std::string> InputActions::GetBindings(const std::string& name) const {
  std::vector<std::string> names;
  for (const Binding& binding : Require(name).bindings) {
    std::string& joined = names.emplace_back();
    for (const Control& control : binding)
      joined += (joined.empty() ? "" : " ") + control.GetName();
  }
  return names;
}

const Binding& InputActions::GetBindingToShow(const std::string& name) const {
  static const Binding kNone;
  const auto action = mActions.find(name);
  if (action == mActions.end() || action->second.bindings.empty()) return kNone;
  const bool wantsPad = LastDevice::Get().IsPad();
  for (const Binding& binding : action->second.bindings) {
    if ((binding.front().kind == Control::Kind::Pad) == wantsPad) return binding;
  }
  return action->second.bindings.front();
}

void InputActions::BeginStep() {
  for (auto& [name, action] : mActions) action.sensor->Reset();
  Refresh();
}

void InputActions::Refresh() {
  if (mCapture) CheckCapture();
  // A callback may add actions, which leaves a map's iterators valid.
  for (auto& [name, action] : mActions) {
    const bool isForced = action.forced != Vec2(0);
    if (auto* button = action.sensor->AsType<MOAIButtonSensor>()) {
      const bool held = IsAnyHeld(action.bindings);
      action.waitsForRelease = action.waitsForRelease && held;
      button->SetDown(isForced || (held && !action.waitsForRelease));
    } else if (auto* stick = action.sensor->AsType<MOAIJoystickSensor>()) {
      const Vec2 vector = isForced ? action.forced : ReadVector(action.bindings);
      if (vector != stick->GetReading()) stick->HandleEvent(vector);
    }
  }
}

void InputActions::Capture(USLuaFunction callback) {
  ScopedCallbacks::Get().Set(MOAIInputMgr::Get(), kCaptureId, mCapture, callback,
                             [this](USLuaFunction next) { SetCapture(next); });
}

void InputActions::SetCapture(USLuaFunction callback) {
  mCapture = USLuaRef(callback);
  mHeldBeforeCapture = Control::ListHeld();
}

void InputActions::CheckCapture() {
  std::vector<Control> pressed = Control::ListHeld();
  for (const Control& control : std::exchange(mHeldBeforeCapture, pressed))
    std::erase(pressed, control);
  if (pressed.empty()) return;
  // The captured press must not also trigger the actions of the menu that asked for it.
  for (auto& [name, action] : mActions) {
    const auto* button = action.sensor->AsType<MOAIButtonSensor>();
    if (button && !button->GetState().isDown) action.waitsForRelease = true;
  }
  const auto position = std::ranges::find(pressed, Control::Kind::KeyPosition, &Control::kind);
  const ScopedCallbacks::Running running(MOAIInputMgr::Get(), kCaptureId);
  std::exchange(mCapture, {})
      .Call(pressed.front().GetName(),
            (position != pressed.end() ? *position : pressed.front()).GetName());
}

void InputActions::RegisterFuncs(USLuaState& state) {
  state
      .Function(
          "bindButton", "Returns a named action that is down while any of the controls is.",
          [](const std::string& name, USLuaArgs controls) -> MOAIButtonSensor& {
            return Get().BindButton(name, ReadControlNames(controls));
          },
          "name", "...")
      .Takes("name: string, ...: string|integer");
  state
      .Function(
          "bindVector",
          "Returns a named action that points where sticks or sets of four buttons do.",
          [](const std::string& name, USLuaArgs controls) -> MOAIJoystickSensor& {
            return Get().BindVector(name, ReadControlNames(controls));
          },
          "name", "...")
      .Takes("name: string, ...: string");
  state
      .Function(
          "captureControl",
          "Calls a function once, with the next control pressed: its name, and its name by "
          "position.",
          [](USLuaFunction callback) { Get().Capture(callback); }, Opt("callback"))
      .Takes("callback?: fun(control: string, position: string)");
  state
      .Function(
          "getLabel", "Returns what to call a control on screen, after the player's layout.",
          [](USLuaValue control) {
            return JoinLabels(ReadControlNames({control.state, control.index, 1}).front());
          },
          "control")
      .Takes("control: string|integer");
  state
      .Function(
          "getAction", "Returns the sensor of a named action, if there is one.",
          [](const std::string& name) { return Get().FindSensor(name); }, "name", kUSLuaLeaf)
      .Returns("MOAIButtonSensor|MOAIJoystickSensor?");
  state.Function(
      "getBindings", "Returns the names of an action's controls, as binding takes them.",
      [](const std::string& name) { return Get().GetBindings(name); }, "name");
}

}  // namespace tuff
