#pragma once

#include "moai/input/Control.h"
#include "moai/widgets/SimpleWidgets.h"

// Shows the controls of a named action, and replaces one with the next that the player presses. Its
// value is the action's bindings.
class MOAIBinding : public MOAIValueWidget {
  DECL_LUA_FACTORY(MOAIBinding)

 public:
  MOAIBinding() { RTTI_SINGLE(MOAIValueWidget) }
  void PushValue(const USLuaState& state) override;

  void SetActionName(const std::string& name);
  // Replaces the first control that is on the same kind of device. A key has two names.
  void Rebind(tuff::Control pressed, tuff::Control position);

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override;
  void OnRestyle() override;
  tuff::Vec2 MeasurePart() override;
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  void OnActivate() override;

 private:
  // One button of an action, or one direction of a vector's four buttons.
  struct Place {
    size_t binding;
    tuff::Control control;
  };

  bool IsVector() const;
  std::vector<Place> ListPlaces() const;
  // Changes or, given no control, removes a binding. An index past the end adds one.
  void Replace(size_t binding, const std::optional<tuff::Control>& control);
  void Bind(const std::vector<std::string>& bindings);
  void ReadLabels();
  std::vector<MOAIBinding*> ListRows() const;

  std::string mActionName;
  std::optional<size_t> mDirection;
  USLuaCallback mOnConflict;
  std::vector<std::string> mLabels;
  tuff::Caption mShown;
  tuff::Caption mPrompt;
};
