#pragma once

#include <moai/widgets/MOAIWidget.h>

// A widget with an option and a value. The base gives it layout, focus and every kind of input.
class Lamp : public MOAIWidget {
  DECL_LUA_FACTORY(Lamp)

  Lamp() { RTTI_SINGLE(MOAIWidget) }

  void PushValue(const USLuaState& state) override { state.Push(mIsLit); }

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override {
    MOAIWidget::ReadOptions(options);
    options.Colour("glow", mGlow);
    ReadValue(options);
  }

  void ReadValue(tuff::WidgetOptions& options) override { options.Flag("value", mIsLit); }

  tuff::Vec2 MeasureContent(float /*width*/) override { return tuff::Vec2(2 * GetTextSize()); }

  void Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& /*look*/) override {
    painter.FillBox(GetContentRect(), mIsLit ? mGlow : mGlow * 0.25f, GetTextSize());
  }

  bool IsInteractive() const override { return true; }

  void OnActivate() override {
    mIsLit = !mIsLit;
    ReportChange();
  }

 private:
  tuff::Color mGlow{1};
  bool mIsLit = false;
};
