#pragma once

#include "moai/widgets/CaretMap.h"
#include "moai/widgets/SimpleWidgets.h"
#include "moai/widgets/TextEditor.h"

// One line that the player edits. Its value is never translated or read as markup.
class MOAITextField : public MOAIValueWidget {
  DECL_LUA_FACTORY(MOAITextField)

 public:
  MOAITextField() { RTTI_SINGLE(MOAIValueWidget) }
  void RegisterLuaFuncs(USLuaState& state) override;
  void PushValue(const USLuaState& state) override { state.Push(mEditor.GetText()); }
  bool OnKey(const tuff::WidgetKey& key) override;

  // The first value, whose length is checked along with the options.
  void SetFirstValue(std::string text) { mFirstValue = std::move(text); }
  // Whether a phone is to show its keyboard, given that the field has the focus.
  bool WantsHostKeyboard() const { return mIsEditing; }
  void DismissHostKeyboard() { mIsEditing = false; }
  // These two are for the on-screen keyboard too.
  void Type(std::string_view text);
  void Submit();

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override;
  void OnRestyle() override;
  void PaintValue(tuff::WidgetPainter& painter, const tuff::Rect& part,
                  const tuff::WidgetLook& look) override;
  bool TakesText() const override { return true; }
  bool KeepsDrag(int axis) const override { return axis == 0; }
  void OnPointer(const tuff::WidgetPointer& pointer) override;
  void OnActivate() override;

 private:
  void TakeValue(const std::optional<std::string>& text, int mostLength, bool applies);
  USRef<MOAIWidget> OpenKeyboard();
  bool OnShortcut(const tuff::WidgetKey& key);
  bool OnMovingKey(const tuff::WidgetKey& key);
  void OnEdited(bool hasChanged);
  void ShowValue();
  tuff::Rect GetTextRect() const;
  // Scrolls the line until the caret or else its start shows, and returns where its left end is.
  float AffirmLineStart(bool showsCaret);

  tuff::TextEditor mEditor;
  tuff::CaretMap mCarets;
  tuff::Caption mShown;
  tuff::Caption mShownPlaceholder;
  std::optional<std::string> mFirstValue;
  std::string mPlaceholder;
  USLuaCallback mOnSubmit;
  USWeak<MOAIWidget> mKeyboard;
  double mCaretMovedAt = 0;
  float mScroll = 0;
  float mLineStart = 0;  // As it was last drawn.
  int mMostLength = 1000;
  bool mIsSecret = false;
  bool mIsEditing = false;
};
