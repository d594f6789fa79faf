#include "moai/widgets/PointerRouter.h"

#include <glm/geometric.hpp>

#include "moai/input/MOAIInputMgr.h"
#include "moai/input/SimpleSensors.h"
#include "moai/sim/MOAISim.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAITextField.h"

namespace tuff {
namespace {

using PointerPhase = WidgetPointer::Phase;

constexpr float kDragStartInEms = 0.4f;
constexpr float kWheelNotchInEms = 3;
constexpr double kDoubleClickSeconds = 0.4;
constexpr float kDoubleClickPixels = 8;

bool IsCursorCaptured() { return MOAISim::Get().GetSettings().window.capturesCursor; }

// The pointer may not have moved since the first widget was made.
std::optional<Vec2> ReadPointerOf(const MOAIInputDevice& device) {
  for (int id = 0; id < device.GetSensors().GetIdLimit(); ++id) {
    if (const auto* pointer = USCast<MOAIPointerSensor>(device.FindSensor(id)))
      return Vec2(pointer->GetReading());
  }
  return std::nullopt;
}

bool CanBeOperated(const MOAIWidget& widget) {
  bool isReached = false;
  Interfaces::Get().VisitOperable([&](const Interface& interface) {
    isReached = &interface == widget.FindInterface();
    return isReached;
  });
  return isReached && widget.IsShown() && widget.IsEnabled();
}

}  // namespace

PointerRouter::Hit PointerRouter::FindAt(Vec2 windowPoint) {
  Hit hit;
  Interfaces::Get().VisitOperable([&](const Interface& interface) {
    hit.widget = interface.FindAt(windowPoint);
    hit.isBlocked = hit.widget || interface.isModal;
    return hit.isBlocked;
  });
  return hit;
}

bool PointerRouter::Takes(const InputEvent& event) {
  using enum InputEvent::Kind;
  const auto& values = event.values;
  if (event.kind == Pointer) {
    const Vec2 position(values[0], values[1]);
    if (mPointer == position) return false;
    mPointer = position;
    mIsHovering = !IsCursorCaptured();
    mHovered = mIsHovering ? FindAt(position).widget : nullptr;
    if (mHovered) Interfaces::Get().showsFocus = false;
    if (Contact* contact = FindContact({})) Move(*contact, position);
    return false;
  }
  if (!mPointer && (event.kind == Button || event.kind == Wheel))
    mPointer = ReadPointerOf(*MOAIInputMgr::Get().FindDevice(event.device));
  if (event.kind == Button) return TakesButton(event);
  if (event.kind == Wheel) return TakesWheel(static_cast<float>(values[0]));
  if (event.kind == TouchCancel) {
    for (const Contact& contact : std::vector(mContacts)) {
      if (contact.finger) End(contact.finger, PointerPhase::Cancel);
    }
  }
  if (event.kind != Touch) return false;
  const Finger finger = std::array{values[0], values[1]};
  const Vec2 position(values[3], values[4]);
  Contact* contact = FindContact(finger);
  if (!contact) return values[2] != 0 && Begin(finger, position);
  const bool isTaken = contact->isTaken;
  Move(*contact, position);
  if (values[2] == 0) End(finger, PointerPhase::Up);
  return isTaken;
}

bool PointerRouter::TakesButton(const InputEvent& event) {
  const MOAIInputDevice& device = *MOAIInputMgr::Get().FindDevice(event.device);
  if (!device.FindSensor(event.sensor)) return false;
  const auto button = Control::ParseMouseButton(device.GetSensors().GetName(event.sensor));
  const bool down = event.values[0] != 0;
  if (!button) return false;
  if (!down && button->code == 0) return End({}, PointerPhase::Up);
  const uint32_t bit = 1U << static_cast<uint32_t>(button->code);
  if (!down) return (std::exchange(mOtherButtonsTaken, mOtherButtonsTaken & ~bit) & bit) != 0;
  if (!mPointer || IsCursorCaptured()) return false;
  if (button->code == 0) {
    const Contact* held = FindContact({});
    return held ? held->isTaken : Begin({}, *mPointer);
  }
  if (FindAt(*mPointer).isBlocked) mOtherButtonsTaken |= bit;
  return (mOtherButtonsTaken & bit) != 0;
}

bool PointerRouter::TakesWheel(float notches) {
  if (!mPointer || IsCursorCaptured()) return false;
  const Hit hit = FindAt(*mPointer);
  mGliding = nullptr;
  for (const int axis : {1, 0}) {
    for (MOAIPanel* panel = MOAIPanel::FindScroller(hit.widget, axis); panel;
         panel = MOAIPanel::FindScroller(panel->GetPanel(), axis)) {
      if (panel->ScrollBy(-notches * kWheelNotchInEms * panel->GetTextSize()) != 0) return true;
    }
  }
  return hit.isBlocked;
}

PointerRouter::Contact* PointerRouter::FindContact(const Finger& finger) {
  const auto found = std::find_if(mContacts.begin(), mContacts.end(),
                                  [&](const Contact& each) { return each.finger == finger; });
  return found == mContacts.end() ? nullptr : &*found;
}

bool PointerRouter::Begin(const Finger& finger, Vec2 position) {
  Interfaces& interfaces = Interfaces::Get();
  if (finger) interfaces.showsTouchControls = true;
  Contact contact{finger, position, position};
  for (Contact& other : mContacts) {
    if (other.isEchoed || other.finger.has_value() == finger.has_value() ||
        glm::distance(other.position, position) > 1.5f)
      continue;
    other.isEchoed = contact.isEchoed = true;
    contact.isTaken = other.isTaken;
    return mContacts.emplace_back(std::move(contact)).isTaken;
  }

  const Hit hit = FindAt(position);
  const double now = MOAIWidget::GetTime();
  contact.isTaken = hit.isBlocked;
  contact.hit = hit.widget;
  // A press that stops a glide clicks nothing.
  if (!mGliding || !hit.widget || !hit.widget->IsWithin(*mGliding))
    contact.target = Interface::FindPressTarget(hit.widget);
  mGliding = nullptr;
  if (contact.target && contact.target.Get() == mLastClicked &&
      now - mLastClickAt < kDoubleClickSeconds &&
      glm::distance(position, mLastClickPosition) < kDoubleClickPixels)
    contact.clicks = 2;
  mLastClicked = contact.target.Get();
  mLastClickAt = now;
  mLastClickPosition = position;
  mContacts.push_back(contact);
  interfaces.isOnGamepad = false;
  if (hit.widget) interfaces.showsFocus = false;
  // A press elsewhere ends typing, and takes the keys from a HUD.
  if (Interface* focused = interfaces.FindFocused();
      focused && focused->GetFocus() != contact.target.Get()) {
    if (auto* field = USCast<MOAITextField>(focused->GetFocus())) field->DismissHostKeyboard();
    if (!focused->takesFocus) focused->SetFocus(nullptr);
  }
  Send(contact.target, PointerPhase::Down, contact);
  return contact.isTaken;
}

void PointerRouter::Send(MOAIWidget* widget, PointerPhase phase, const Contact& contact) {
  if (widget) Interface::SendPointer(*widget, phase, contact.position, contact.clicks);
}

// Returns whether the contact has moved far enough to tell a click from a drag of a panel.
bool PointerRouter::Decide(Contact& contact, Vec2 position) {
  MOAIWidget& hit = *contact.hit;
  const Interface* interface = hit.FindInterface();
  if (!interface || (!MOAIPanel::FindScroller(&hit, 0) && !MOAIPanel::FindScroller(&hit, 1)))
    return true;
  const Vec2 moved =
      interface->WindowToOwn(hit, position) - interface->WindowToOwn(hit, contact.start);
  if (glm::length(moved) < kDragStartInEms * hit.GetTextSize()) return false;
  contact.axis = std::abs(moved.x) > std::abs(moved.y) ? 0 : 1;
  if (contact.target && Interface::KeepsDrag(*contact.target, contact.axis)) return true;
  contact.scroller = MOAIPanel::FindScroller(&hit, contact.axis);
  if (!contact.scroller) return contact.target && Interface::KeepsDrag(*contact.target, 0);
  contact.dragRatio =
      contact.scroller->GetDragRatio(interface->WindowToOwn(*contact.scroller, contact.start));
  const USRef<MOAIWidget> target = std::exchange(contact.target, nullptr);
  Send(target, PointerPhase::Cancel, contact);
  return true;
}

void PointerRouter::Move(Contact& contact, Vec2 position) {
  if (position == contact.position) return;
  if (contact.hit && !contact.isDecided) {
    contact.isDecided = Decide(contact, position);
    if (!contact.isDecided) {
      contact.position = position;
      return;
    }
    if (contact.scroller) contact.position = contact.start;
  }
  const Vec2 before = std::exchange(contact.position, position);
  const Interface* interface = contact.scroller ? contact.scroller->FindInterface() : nullptr;
  if (!interface) return Send(contact.target, PointerPhase::Move, contact);
  const Vec2 moved = interface->WindowToOwn(*contact.scroller, position) -
                     interface->WindowToOwn(*contact.scroller, before);
  contact.scrolledInStep += contact.scroller->ScrollBy(moved[contact.axis] * contact.dragRatio);
}

bool PointerRouter::End(const Finger& finger, PointerPhase phase) {
  Contact* found = FindContact(finger);
  if (!found) return false;
  const Contact contact = *found;
  mContacts.erase(mContacts.begin() + (found - mContacts.data()));
  // A finger that has lifted hovers over nothing.
  if (contact.isEchoed) {
    mIsHovering = false;
    mHovered = nullptr;
  }
  if (contact.scroller && contact.dragRatio < 0 && phase == PointerPhase::Up) {
    mGliding = contact.scroller.Get();
    mGlideSpeed = contact.speed;
  }
  const bool isStillThere = contact.target && CanBeOperated(*contact.target);
  Send(contact.target, isStillThere ? phase : PointerPhase::Cancel, contact);
  return contact.isTaken;
}

void PointerRouter::Glide(float seconds) {
  constexpr float kFrictionPerSecond = 4;
  constexpr float kSlowestInEms = 2;
  if (!mGliding || seconds <= 0) return;
  mGlideSpeed *= std::exp(-kFrictionPerSecond * seconds);
  if (std::abs(mGlideSpeed) < kSlowestInEms * mGliding->GetTextSize() ||
      mGliding->ScrollBy(mGlideSpeed * seconds) == 0)
    mGliding = nullptr;
}

bool PointerRouter::EndStep() {
  const double now = MOAIWidget::GetTime();
  const auto seconds = static_cast<float>(now - std::exchange(mLastStepAt, now));
  bool hasCancelled = false;
  for (Contact& contact : mContacts) {
    // The speed is smoothed, since not every step has a move.
    const float scrolled = std::exchange(contact.scrolledInStep, 0);
    if (seconds > 0) contact.speed += (scrolled / seconds - contact.speed) * 0.4f;
    if (!contact.target || CanBeOperated(*contact.target)) continue;
    const USRef<MOAIWidget> target = std::exchange(contact.target, nullptr);
    Send(target, PointerPhase::Cancel, contact);
    hasCancelled = true;
  }
  Glide(seconds);
  if (std::exchange(mIsHoverStale, false) && mIsHovering && mPointer)
    mHovered = FindAt(*mPointer).widget;
  return hasCancelled;
}

}  // namespace tuff
