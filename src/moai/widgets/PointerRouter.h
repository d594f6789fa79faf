#pragma once

#include <vector>

#include "moai/input/InputEvent.h"
#include "moai/widgets/MOAIPanel.h"

namespace tuff {

// Gives presses of the mouse and of fingers to widgets, and turns drags and the wheel into
// scrolling. The game sees no press that lands on an interface, and always sees the pointer move.
class PointerRouter {
 public:
  struct Hit {
    MOAIWidget* widget = nullptr;
    bool isBlocked = false;  // By a widget, or by a modal interface.
  };

  static Hit FindAt(Vec2 windowPoint);
  MOAIWidget* GetHovered() const { return mHovered; }
  // Has the widget under the pointer found again in the next step.
  void NoteMovedWidgets() { mIsHoverStale = true; }

  bool Takes(const InputEvent& event);
  // Returns whether it has cancelled a press.
  bool EndStep();

 private:
  // A finger, or the mouse's left button.
  struct Contact {
    std::optional<std::array<double, 2>> finger;
    Vec2 start{0};
    Vec2 position{0};
    USRef<MOAIWidget> hit{};
    USRef<MOAIWidget> target{};
    USRef<MOAIPanel> scroller{};
    int axis = 1;
    int clicks = 1;
    float dragRatio = -1;
    float scrolledInStep = 0;
    float speed = 0;
    bool isTaken = false;
    bool isDecided = false;  // It is known whether a drag scrolls.
    bool isEchoed = false;   // The host reports it both as the mouse and as a finger.
  };

  using Finger = decltype(Contact::finger);

  bool TakesButton(const InputEvent& event);
  bool TakesWheel(float notches);
  Contact* FindContact(const Finger& finger);
  bool Begin(const Finger& finger, Vec2 position);
  static void Move(Contact& contact, Vec2 position);
  static bool Decide(Contact& contact, Vec2 position);
  bool End(const Finger& finger, WidgetPointer::Phase phase);
  static void Send(MOAIWidget* widget, WidgetPointer::Phase phase, const Contact& contact);
  void Glide(float seconds);

  std::vector<Contact> mContacts;
  std::optional<Vec2> mPointer;
  USWeak<MOAIWidget> mHovered;
  USWeak<MOAIWidget> mLastClicked;
  USWeak<MOAIPanel> mGliding;
  Vec2 mLastClickPosition{0};
  double mLastClickAt = 0;
  double mLastStepAt = 0;
  float mGlideSpeed = 0;
  uint32_t mOtherButtonsTaken = 0;  // A bit for each of the mouse's buttons.
  bool mIsHovering = false;
  bool mIsHoverStale = false;
};

}  // namespace tuff
