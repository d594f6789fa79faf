#pragma once

#include "moai/widgets/MOAIPanel.h"

// A row of buttons over the page that is chosen. It is as large as its largest page.
class MOAITabs : public MOAIPanel {
  DECL_LUA_FACTORY(MOAITabs)

 public:
  MOAITabs();
  void RegisterLuaFuncs(USLuaState& state) override;
  void PushValue(const USLuaState& state) override { state.Push(mChosen); }

  // Returns the new page.
  USRef<MOAIPanel> AddTab(std::string_view text, USLuaTable options);

 protected:
  void ReadOptions(tuff::WidgetOptions& options) override;
  void ReadValue(tuff::WidgetOptions& options) override;
  tuff::Vec2 MeasureContent(float width) override;
  void OnArrange() override;
  bool OnCommand(tuff::WidgetCommand command) override;
  bool CanShrink() const override { return true; }
  void OnChildRemoved(MOAIWidget& child) override;

 private:
  struct Tab {
    USWeak<MOAIWidget> button;
    USWeak<MOAIPanel> page;
  };

  void ShowChosen();
  void Choose(const MOAIPanel* page);

  USWeak<MOAIPanel> mHeader;
  std::vector<Tab> mTabs;
  USLuaCallback mOnSelect;
  int mChosen = 1;  // It may name a page that is still to be added.
};
