#pragma once

#include <array>
#include <vector>

#include "moai/input/Control.h"
#include "moai/input/InputEvent.h"
#include "moai/widgets/MOAIWidget.h"

class MOAIBinding;

namespace tuff {

// Turns keys and gamepads into commands and text for the widget that has the focus. The game sees
// neither the press nor the release of a control that an interface takes.
class KeyRouter {
 public:
  KeyRouter();

  void SetControls(const USLuaValue& table);
  // Gives the next press of any control to a row of controls.
  void Capture(MOAIBinding& binding);
  bool IsCapturingFor(const MOAIBinding& binding) const;

  bool Takes(const InputEvent& event);
  void EndStep();

 private:
  // A key has a second name, by its position.
  struct Press {
    bool Matches(const Control& bound) const;

    Control control;
    Control position;
  };

  struct Repeat {
    Control control;
    std::optional<WidgetCommand> command;  // Otherwise it is a key of a text field.
    USWeak<MOAIWidget> root;
    double dueAt = 0;
  };

  bool TakesCharacter(char32_t character) const;
  bool TakesMouseButton(const InputEvent& event);
  bool TakesPadControl(const InputEvent& event);
  bool TakesStick(const InputEvent& event);
  void ForgetPad(int slot);
  bool TakesChange(const Press& press, bool down);
  bool TakesPress(const Press& press);
  std::optional<WidgetCommand> FindCommand(const Press& press) const;

  std::array<std::vector<Control>, kWidgetCommandNames.size()> mControls;
  std::vector<Control> mHeldOnPads;
  std::vector<Control> mTaken;
  std::optional<Control> mCommandKey;  // The last key pressed, while it is held as a command.
  std::optional<Repeat> mRepeat;
  USWeak<MOAIBinding> mCapturer;
  double mCaptureEndsAt = 0;
};

}  // namespace tuff
