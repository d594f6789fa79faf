#include "moai/widgets/MOAIBinding.h"

#include <fmt/ranges.h>

#include <sstream>

#include "moai/input/InputActions.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/KeyCodes.h"

using tuff::Control;
using tuff::InputActions;

namespace {

bool IsOnPad(const Control& control) { return control.kind == Control::Kind::Pad; }

std::vector<std::string> SplitControlNames(const std::string& binding) {
  std::vector<std::string> names;
  std::istringstream words(binding);
  for (std::string word; words >> word;) names.push_back(word);
  return names;
}

void GatherBindingRows(MOAIWidget& widget, std::vector<MOAIBinding*>& rows) {
  if (auto* row = USCast<MOAIBinding>(&widget)) rows.push_back(row);
  for (size_t index = 0; index < widget.GetChildCount(); ++index) {
    if (MOAIWidget* child = widget.GetChild(index)) GatherBindingRows(*child, rows);
  }
}

}  // namespace

void MOAIBinding::SetActionName(const std::string& name) {
  InputActions::Get().GetBindings(name);  // Refuses an unknown name.
  mActionName = name;
}

bool MOAIBinding::IsVector() const {
  return USCast<MOAIJoystickSensor>(InputActions::Get().FindSensor(mActionName)) != nullptr;
}

void MOAIBinding::ReadOptions(tuff::WidgetOptions& options) {
  constexpr auto kDirections = std::to_array<std::string_view>({"left", "right", "down", "up"});
  if (mActionName.empty())
    USRefuse<"widget.bindingRow", "a row of controls is made by addBinding">();
  MOAIValueWidget::ReadOptions(options);
  options.Callback("onConflict", mOnConflict);
  const std::optional<size_t> direction = options.FindChoice("direction", kDirections);
  if (IsVector() != (direction || mDirection)) {
    options.Refuse("direction",
                   IsVector() ? "given for a vector action" : "left out for a button action");
  }
  if (!options.Applies()) return;
  if (direction) mDirection = direction;
  ReadLabels();
}

void MOAIBinding::ReadValue(tuff::WidgetOptions& options) {
  const std::optional<std::vector<std::string>> bindings = options.FindStrings("value");
  if (bindings && options.Applies()) Bind(*bindings);
}

void MOAIBinding::PushValue(const USLuaState& state) {
  if (mActionName.empty()) return MOAIValueWidget::PushValue(state);
  state.Push(InputActions::Get().GetBindings(mActionName));
}

std::vector<MOAIBinding*> MOAIBinding::ListRows() const {
  std::vector<MOAIBinding*> rows;
  if (const tuff::Interface* interface = FindInterface())
    GatherBindingRows(interface->GetRoot(), rows);
  return rows;
}

void MOAIBinding::Bind(const std::vector<std::string>& bindings) {
  if (IsVector()) {
    InputActions::Get().BindVector(mActionName, bindings);
  } else {
    InputActions::Get().BindButton(mActionName, bindings);
  }
  for (MOAIBinding* row : ListRows()) {
    if (row->mActionName != mActionName) continue;
    row->ReadLabels();
    row->StoreValue();
  }
}

std::vector<MOAIBinding::Place> MOAIBinding::ListPlaces() const {
  std::vector<Place> places;
  const std::vector<std::string> bindings = InputActions::Get().GetBindings(mActionName);
  for (size_t binding = 0; binding < bindings.size(); ++binding) {
    const std::vector<std::string> names = SplitControlNames(bindings[binding]);
    // A whole stick is no button.
    if (mDirection && names.size() == 1) continue;
    if (const std::optional<Control> control = Control::Parse(names.at(mDirection.value_or(0))))
      places.push_back({binding, *control});
  }
  return places;
}

void MOAIBinding::Replace(size_t binding, const std::optional<Control>& control) {
  std::vector<std::string> bindings = InputActions::Get().GetBindings(mActionName);
  if (binding >= bindings.size()) {
    if (control && !mDirection) bindings.push_back(control->GetName());
  } else if (control) {
    std::vector<std::string> names = SplitControlNames(bindings[binding]);
    names.at(std::min(mDirection.value_or(0), names.size() - 1)) = control->GetName();
    bindings[binding] = fmt::format("{}", fmt::join(names, " "));
  } else {
    bindings.erase(bindings.begin() + static_cast<std::ptrdiff_t>(binding));
  }
  Bind(bindings);
}

void MOAIBinding::Rebind(Control pressed, Control position) {
  tuff::Interface* interface = FindInterface();
  if (!interface) return;
  const tuff::Interface::InScope scope(*interface);
  pressed.slot = position.slot = Control::kAnyPad;
  const auto isPressed = [&](const Place& place) {
    return place.control == pressed || place.control == position;
  };
  const std::vector<Place> own = ListPlaces();
  if (std::any_of(own.begin(), own.end(), isPressed)) return;
  const auto replaced = std::find_if(own.begin(), own.end(), [&](const Place& place) {
    return IsOnPad(place.control) == IsOnPad(pressed);
  });
  if (replaced == own.end() && mDirection) return;
  const auto former = replaced != own.end() ? std::optional(replaced->control) : std::nullopt;
  // A hand goes by a key's position, so the binding survives a change of layout.
  const bool isByPosition = pressed.kind == Control::Kind::Key && pressed.code != ' ' &&
                            tuff::keys::IsForTyping(pressed.code);
  const Control chosen = isByPosition ? position : pressed;

  std::vector<std::pair<MOAIBinding*, size_t>> conflicts;
  for (MOAIBinding* row : ListRows()) {
    if (row->mActionName == mActionName && row->mDirection == mDirection) continue;
    const std::vector<Place> places = row->ListPlaces();
    const auto found = std::find_if(places.begin(), places.end(), isPressed);
    if (found != places.end()) conflicts.emplace_back(row, found->binding);
  }
  for (const auto& [row, binding] : conflicts) {
    const USLuaScope results;
    const bool isAnswered =
        mOnConflict.CallForResults(results, 1, row->mActionName, chosen.GetName());
    if (isAnswered && !results.GetValue(-1, true)) return;
  }
  // The other row gets the control that this one gives up, so that it is not left without one.
  for (const auto& [row, binding] : conflicts) {
    row->Replace(binding, former);
    interface->ShowNotice(*this,
                          fmt::format("{} {}", Translate(former ? "Swapped with" : "Taken from"),
                                      row->Translate(row->GetText())));
  }
  Replace(former ? replaced->binding : SIZE_MAX, chosen);
  PlayThemeSound(tuff::WidgetSound::Change);
  for (const auto& [row, binding] : conflicts) row->ReportChange();
  ReportChange();
}

void MOAIBinding::OnActivate() {
  PlayThemeSound(tuff::WidgetSound::Accept);
  tuff::Interfaces::Get().keys.Capture(*this);
}

void MOAIBinding::ReadLabels() {
  std::vector<std::string> labels;
  for (const Place& place : ListPlaces()) {
    const std::string name = place.control.GetName();
    std::string label = tuff::CallAsScript("MOAIInputMgr", "getLabel", name).As(name);
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') label[0] += 'A' - 'a';
    labels.push_back(std::move(label));
  }
  mLabels = std::move(labels);
  if (HasStyle()) OnRestyle();
  Invalidate();
}

void MOAIBinding::OnRestyle() {
  std::string shown;
  for (const std::string& label : mLabels)
    shown += fmt::format("{}{}", shown.empty() ? "" : ", ", Translate(label));
  SetCaption(mShown, shown);
  SetCaption(mPrompt, Translate("Press a control"));
}

tuff::Vec2 MOAIBinding::MeasurePart() {
  const float widest = std::max(mShown.Measure().x, mPrompt.Measure().x);
  return {widest + 0.6f * GetTextSize(), MOAIValueWidget::MeasurePart().y};
}

void MOAIBinding::PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                             const tuff::WidgetLook& look) {
  const bool isCapturing = tuff::Interfaces::Get().keys.IsCapturingFor(*this);
  PaintPart(painter, "well", part);
  if (isCapturing) PaintPart(painter, "selection", part);
  painter.DrawLine(isCapturing ? mPrompt : mShown, part, look.textColor);
}
