#pragma once

#include <variant>

#include "moai/widgets/Caption.h"
#include "moai/widgets/MOAIWidget.h"

// Without onClick, it ends the waits on its interface with its id, or else its text.
class MOAIButton : public MOAIWidget {
  DECL_LUA_FACTORY(MOAIButton)

 public:
  MOAIButton();

 protected:
  bool IsInteractive() const override { return true; }
  void OnActivate() override;
};

// Shows its icon at the picture's own size, or at the width or height that it is given.
class MOAIImageWidget : public MOAIWidget {
  DECL_LUA_FACTORY(MOAIImageWidget)

 public:
  MOAIImageWidget() { RTTI_SINGLE(MOAIWidget) }

 protected:
  tuff::Vec2 MeasureContent(float width) override;
  void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& look) override;
};

// A text, and after it the part that shows a value. That part has half of the width, so the parts
// of a column line up.
class MOAIValueWidget : public MOAIWidget {
 public:
  MOAIValueWidget();

 protected:
  virtual tuff::Vec2 MeasurePart();
  virtual bool HasFixedPart() const { return false; }
  virtual void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                          const tuff::WidgetLook& look) = 0;

  tuff::Vec2 MeasureContent(float width) override;
  void OnArrange() override;
  void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& look) override;
  bool ColorsItsBox() const override { return false; }
  bool IsInteractive() const override { return true; }

  const tuff::Rect& GetPartRect() const { return mPart; }
  // The stretch of the part between two shares of its width, which count from its start.
  tuff::Rect GetStretch(const tuff::Rect& part, float from, float to) const;
  // Returns 1 or -1 for a command to the end or the start, and otherwise 0.
  int GetStepOf(tuff::WidgetCommand command) const;

 private:
  float FindPartWidth(float width);

  tuff::Rect mPart;
};

class MOAIToggle : public MOAIValueWidget {
  DECL_LUA_FACTORY(MOAIToggle)

 public:
  MOAIToggle() { RTTI_SINGLE(MOAIValueWidget) }
  void PushValue(const USLuaState& state) override { state.Push(mIsOn); }

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override { options.Flag("value", mIsOn); }
  tuff::Vec2 MeasurePart() override;
  bool HasFixedPart() const override { return true; }
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  void OnActivate() override;

 private:
  double mSwitchedAt = -1e9;
  bool mIsOn = false;
};

// Shows a number between two limits.
class MOAIBar : public MOAIValueWidget {
  DECL_LUA_FACTORY(MOAIBar)

 public:
  enum : AttrId { ATTR_VALUE = tuff::FirstAttrOf("MOAIBar") };

  MOAIBar();
  void RegisterLuaClass(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  void PushValue(const USLuaState& state) override { state.Push(mValue); }

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override;
  tuff::Vec2 MeasurePart() override;
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  bool IsInteractive() const override { return HasClickCallback(); }
  float GetShare() const { return static_cast<float>((mValue - mMin) / (mMax - mMin)); }

  double mValue = 0;
  double mMin = 0;
  double mMax = 1;
};

class MOAISlider : public MOAIBar {
  DECL_LUA_FACTORY(MOAISlider)

 public:
  MOAISlider();

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  tuff::Vec2 MeasurePart() override;
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  bool IsInteractive() const override { return true; }
  bool KeepsDrag(int axis) const override { return axis == 0; }
  bool OnCommand(tuff::WidgetCommand command) override;
  void OnPointer(const tuff::WidgetPointer& pointer) override;

 private:
  // Rounds to a step, unless that is 0. Returns whether the value has changed.
  bool Slide(double value, double step);

  double mStep = 0;
  bool mIsHeld = false;
  bool mHasSlid = false;
};

// Steps through a list of texts.
class MOAIChoice : public MOAIValueWidget {
  DECL_LUA_FACTORY(MOAIChoice)

 public:
  MOAIChoice() { RTTI_SINGLE(MOAIValueWidget) }
  void RegisterLuaFuncs(USLuaState& state) override;
  void PushValue(const USLuaState& state) override;

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override;
  void OnRestyle() override;
  tuff::Vec2 MeasurePart() override;
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  bool OnCommand(tuff::WidgetCommand command) override;
  void OnPointer(const tuff::WidgetPointer& pointer) override;
  void OnActivate() override { Step(1); }

 private:
  using Value = std::variant<std::string, double, bool>;

  static std::optional<Value> ReadItem(const USLuaState& state, int index);
  void Pick(tuff::WidgetOptions& options, const std::vector<Value>& values);
  void Step(int step);
  void ShowChosen();

  std::vector<std::string> mOptions;
  std::vector<Value> mValues;  // One for each option.
  size_t mIndex = 0;
  float mWidestOption = 0;
  tuff::Caption mShown;
  std::array<tuff::Caption, 2> mArrows;
};
