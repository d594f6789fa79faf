#pragma once

#include <map>
#include <string>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/input/Control.h"
#include "moai/input/SimpleSensors.h"

namespace tuff {

// Named sensors that follow whichever controls are bound to them.
class InputActions : public Service<InputActions> {
 public:
  // A binding is one button, one stick, or four buttons for left, right, down and up.
  using Binding = std::vector<Control>;

  // Adds the functions to MOAIInputMgr's class table.
  static void RegisterFuncs(USLuaState& state);

  // A name keeps its sensor when it is bound again. Bad names are refused, and change nothing.
  MOAIButtonSensor& BindButton(const std::string& name, const std::vector<std::string>& controls);
  MOAIJoystickSensor& BindVector(const std::string& name, const std::vector<std::string>& controls);
  // Returns null if there is no such action.
  MOAISensor* FindSensor(const std::string& name) const;
  // Returns what BindButton or BindVector takes. An unknown name is refused.
  std::vector<std::string> GetBindings(const std::string& name) const;
  // Holds an action at a value from the next step on, whatever its controls say. Zero ends the
  // override. A button reads only x.
  void Force(const std::string& name, Vec2 value);

  // MOAIInputMgr calls these at the start of a step, and after each event.
  void BeginStep();
  void Refresh();

  // Returns the action's first binding on the device that was used last, or else its first of all.
  // It is empty if there is none, or no such action.
  const Binding& GetBindingToShow(const std::string& name) const;

 private:
  struct Action {
    USRef<MOAISensor> sensor;
    std::vector<Binding> bindings;
    Vec2 forced{0};
    // True if a control was already held when it was bound. That does not count as a press.
    bool waitsForRelease = false;
  };

  template <class Sensor>
  Action& Bind(const std::string& name, std::vector<Binding> bindings);
  const Action& Require(const std::string& name) const;
  void Capture(USLuaFunction callback);
  void SetCapture(USLuaFunction callback);
  void CheckCapture();

  std::map<std::string, Action> mActions;
  USLuaRef mCapture;
  std::vector<Control> mHeldBeforeCapture;
};

}  // namespace tuff
