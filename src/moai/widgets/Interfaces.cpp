#include "moai/widgets/Interfaces.h"

#include "moai/input/InputActions.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/widgets/MOAITextField.h"
#include "moai/widgets/Widgets.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

bool HostHasTouchScreen() {
  const MOAIInputMgr& input = MOAIInputMgr::Get();
  for (int deviceId = 0; deviceId < input.GetDeviceIdLimit(); ++deviceId) {
    const MOAIInputDevice* device = input.FindDevice(deviceId);
    for (int id = 0; device && id < device->GetSensors().GetIdLimit(); ++id) {
      if (USCast<MOAITouchSensor>(device->FindSensor(id))) return true;
    }
  }
  return false;
}

}  // namespace

Interfaces::Interfaces() : showsTouchControls(HostHasTouchScreen()) {
  // A phone's player has no use for the focus until they pick up a gamepad.
  showsFocus = !showsTouchControls;
  Activate();
  LoopObservers::Get().Add(*this);
}

Interfaces::~Interfaces() {
  if (LoopObservers* observers = LoopObservers::Find()) observers->Remove(*this);
}

MOAITheme& Interfaces::GetTheme() {
  if (!mTheme) mTheme = MOAITheme::From({});
  return *mTheme;
}

void Interfaces::SetTheme(MOAITheme& theme) {
  mTheme = &theme;
  RestyleAll();
}

void Interfaces::SetLanguage(MOAITextBundle* bundle, bool rightToLeft) {
  mStrings = bundle;
  isRightToLeft = rightToLeft;
  RestyleAll();
}

std::string_view Interfaces::Translate(std::string_view text) const {
  return mStrings && !text.empty() ? mStrings->Lookup(text).first : text;
}

void Interfaces::RestyleAll() {
  for (const MOAIWidget* root : mRoots) {
    if (Interface* interface = root ? root->FindInterface() : nullptr) interface->Restyle();
  }
}

void Interfaces::Add(MOAIWidget& root) {
  std::erase_if(mRoots,
                [](const MOAIWidget* each) { return !each || !each->FindInterface()->IsOpen(); });
  mRoots.emplace_back(&root);
}

MOAIWidget* Interfaces::FindWidget(std::string_view name) {
  MOAIWidget* hidden = nullptr;
  // A layout may run a list's callback, which may open or close interfaces.
  const std::vector<USWeak<MOAIWidget>> roots(mRoots.rbegin(), mRoots.rend());
  for (MOAIWidget* root : roots) {
    MOAIWidget* found = root && root->GetPartition() ? root->Find(name) : nullptr;
    if (found && found->IsShown()) return found;
    if (!hidden) hidden = found;
  }
  return hidden;
}

Interface* Interfaces::FindFocused() const {
  Interface* latest = nullptr;
  VisitOperable([&](Interface& interface) {
    interface.LayOut();
    const bool wantsKeys = interface.AffirmFocus() || interface.isModal;
    if (wantsKeys && (!latest || interface.focusOrder > latest->focusOrder)) latest = &interface;
    return false;
  });
  return latest;
}

bool Interfaces::HasKeys(const Interface& interface) const {
  bool isOutranked = false;
  bool isReached = false;
  VisitOperable([&](const Interface& other) {
    isReached = isReached || &other == &interface;
    const bool isLater = other.focusOrder > interface.focusOrder;
    isOutranked = (isLater && other.GetFocus()) || (other.isModal && (isLater || !isReached));
    return isOutranked;
  });
  return !isOutranked;
}

bool Interfaces::Takes(const InputEvent& event) {
  const USLuaRuntime::Walk walk;
  try {
    return keys.Takes(event) || pointers.Takes(event);
  } catch (const USLuaRefusal& refusal) {
    USWarn(refusal.Describe());
    return true;
  }
}

void Interfaces::EndEvents() {
  const USLuaRuntime::Walk walk;
  try {
    // A callback may add a root.
    for (size_t index = 0; index < mRoots.size(); ++index) {  // NOLINT(modernize-loop-convert)
      const MOAIWidget* root = mRoots[index];
      if (root && root->GetPartition()) root->FindInterface()->EndStep();
    }
    keys.EndStep();
    // A touch control that has lost its finger has changed its action.
    if (pointers.EndStep()) InputActions::Get().Refresh();
  } catch (const USLuaRefusal& refusal) {
    USWarn(refusal.Describe());
  }
}

void Interfaces::OnRendered() {
  const auto isSame = [](const MOAIWidget* first, const MOAIWidget* second) {
    return first == second;
  };
  if (!std::equal(mShown.begin(), mShown.end(), mDrawn.begin(), mDrawn.end(), isSame))
    pointers.NoteMovedWidgets();
  mShown.swap(mDrawn);
  mDrawn.clear();
}

USLuaRef CallAsScript(const char* className, const char* function,
                      std::optional<std::string_view> argument) {
  return USLuaRef::GetGlobal(className)[function].Call(argument).value_or(USLuaRef());
}

std::optional<Rect> FindTextInputArea() {
  const Interfaces* interfaces = Interfaces::Find();
  const Interface* focused = interfaces ? interfaces->FindFocused() : nullptr;
  const auto* field = focused ? USCast<MOAITextField>(focused->GetFocus()) : nullptr;
  if (!field || !field->WantsHostKeyboard()) return std::nullopt;
  return focused->GetWindowRect(*field);
}

MOAIWidget* FindWidget(std::string_view name) { return Interfaces::Get().FindWidget(name); }

Vec2 PrepareClick(MOAIWidget& widget) {
  Interface* interface = widget.FindInterface();
  if (!interface || !widget.IsShown()) USRefuse<"widget.notShown", "the widget is not shown">();
  if (!widget.IsEnabled()) USRefuse<"widget.disabled", "the widget is disabled">();
  interface->Reveal(widget);
  widget.ForceUpdate();
  const Vec2 point = interface->GetWindowRect(widget).Center();
  const MOAIWidget* hit = PointerRouter::FindAt(point).widget;
  if (!hit || !(hit->IsWithin(widget) || widget.IsWithin(*hit)))
    USRefuse<"widget.unreachable", "the widget is covered, paused, or has not been drawn yet">();
  return point;
}

}  // namespace tuff
