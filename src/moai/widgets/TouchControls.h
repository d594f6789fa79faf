#pragma once

#include "moai/widgets/MOAIWidget.h"

// A widget that holds a named action while a finger is on it. It shows only while the player uses a
// touch screen, and never takes the focus.
class MOAITouchControl : public MOAIWidget {
 public:
  MOAITouchControl() { RTTI_SINGLE(MOAIWidget) }
  // Refuses the name unless the action is of the control's kind.
  virtual void SetActionName(const std::string& name) = 0;

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  bool IsActiveNow() const override;
  bool IsInteractive() const override { return true; }
  bool WantsFocus() const override { return false; }
  bool KeepsDrag(int /*axis*/) const override { return true; }
  void Hold(tuff::Vec2 value) const;

  std::string mActionName;

 private:
  bool mShowsAlways = false;
};

class MOAITouchButton : public MOAITouchControl {
  DECL_LUA_FACTORY(MOAITouchButton)

 public:
  MOAITouchButton();
  void SetActionName(const std::string& name) override;

 protected:
  tuff::Vec2 MeasureContent(float width) override;
  void OnPointer(const tuff::WidgetPointer& pointer) override;
};

class MOAITouchStick : public MOAITouchControl {
  DECL_LUA_FACTORY(MOAITouchStick)

 public:
  MOAITouchStick();
  void SetActionName(const std::string& name) override;

 protected:
  tuff::Vec2 MeasureContent(float width) override;
  void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& look) override;
  void OnPointer(const tuff::WidgetPointer& pointer) override;

 private:
  float GetTravel() const;

  tuff::Vec2 mTilt{0};  // With y downwards, and a length of at most 1.
};
