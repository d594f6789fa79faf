#include "moai/widgets/MOAITabs.h"

#include <glm/common.hpp>

#include "moai/widgets/Interface.h"
#include "moai/widgets/SimpleWidgets.h"

using tuff::Vec2;
using tuff::WidgetCommand;

MOAITabs::MOAITabs() { RTTI_SINGLE(MOAIPanel) }

void MOAITabs::ReadOptions(tuff::WidgetOptions& options) {
  MOAIWidget::ReadOptions(options);  // NOLINT(bugprone-parent-virtual-call): it has its own layout
  options.Callback("onSelect", mOnSelect);
  ReadValue(options);
}

void MOAITabs::ReadValue(tuff::WidgetOptions& options) {
  constexpr int kMostTabs = 1000;
  options.Count("value", mChosen, 1, kMostTabs);
  if (options.Applies()) ShowChosen();
}

USRef<MOAIPanel> MOAITabs::AddTab(std::string_view text, USLuaTable options) {
  USRef<MOAIPanel> page = USNew<MOAIPanel>();
  const USRef<MOAIButton> button = USNew<MOAIButton>();
  button->SetText(text);
  page->SetScrollsIfNeeded();
  Add(*page, options);
  if (!mHeader) {
    const USRef<MOAIPanel> header = USNew<MOAIPanel>();
    header->SetRow();
    Add(*header);
    MoveLastChildToFront();
    mHeader = header.Get();
  }
  button->SetDefaultStyle("tab");
  button->SetAction([self = USWeak(this), target = USWeak(page.Get())] {
    if (self) self->Choose(target);
  });
  mHeader->Add(*button);
  mTabs.push_back({button.Get(), page.Get()});
  ShowChosen();
  return page;
}

void MOAITabs::ShowChosen() {
  const size_t chosen = std::min(static_cast<size_t>(mChosen), mTabs.size()) - 1;
  for (size_t index = 0; index < mTabs.size(); ++index) {
    if (mTabs[index].button) mTabs[index].button->SetSelected(index == chosen);
    if (mTabs[index].page) mTabs[index].page->SetShown(index == chosen);
  }
}

void MOAITabs::Choose(const MOAIPanel* page) {
  const auto found = std::find_if(mTabs.begin(), mTabs.end(),
                                  [&](const Tab& tab) { return tab.page.Get() == page; });
  const int number = static_cast<int>(found - mTabs.begin()) + 1;
  if (found == mTabs.end() || std::exchange(mChosen, number) == number) return;
  ShowChosen();
  StoreValue();
  mOnSelect.Call(number);
}

bool MOAITabs::OnCommand(WidgetCommand command) {
  if (command != WidgetCommand::NextTab && command != WidgetCommand::PreviousTab) return false;
  if (mTabs.empty()) return false;
  const size_t count = mTabs.size();
  const size_t chosen = std::min(static_cast<size_t>(mChosen), count) - 1;
  const Tab next = mTabs[(chosen + (command == WidgetCommand::NextTab ? 1 : count - 1)) % count];
  PlayThemeSound(tuff::WidgetSound::Focus);
  tuff::Interface* interface = FindInterface();
  if (interface && next.button && next.button->CanTakeFocus()) interface->SetFocus(next.button);
  Choose(next.page);
  return true;
}

void MOAITabs::OnChildRemoved(MOAIWidget& child) {
  if (mHeader.Get() == &child) mHeader = nullptr;
  const auto found = std::find_if(mTabs.begin(), mTabs.end(),
                                  [&](const Tab& tab) { return tab.page.Get() == &child; });
  if (found == mTabs.end()) return;
  MOAIWidget* button = found->button;
  if (found - mTabs.begin() + 1 < mChosen) --mChosen;
  mTabs.erase(found);
  ShowChosen();
  if (button) button->Destroy();
}

Vec2 MOAITabs::MeasureContent(float width) {
  Vec2 pages(0);
  for (const Tab& tab : mTabs) {
    if (tab.page) pages = glm::max(pages, MeasureChild(*tab.page, width));
  }
  const Vec2 header = mHeader ? MeasureChild(*mHeader, width) : Vec2(0);
  return {std::max(header.x, pages.x), header.y + GetGap() + pages.y};
}

void MOAITabs::OnArrange() {
  tuff::Rect rest = GetContentRect();
  if (mHeader) {
    const float bottom = rest.yMin + MeasureChild(*mHeader, rest.Width()).y;
    ArrangeChild(*mHeader, {rest.xMin, rest.yMin, rest.xMax, bottom});
    rest.yMin = std::min(bottom + GetGap(), rest.yMax);
  }
  for (const Tab& tab : mTabs) {
    if (!tab.page) continue;
    MeasureChild(*tab.page, rest.Width());
    ArrangeChild(*tab.page, rest);
  }
}

void MOAITabs::RegisterLuaFuncs(USLuaState& state) {
  MOAIWidget::RegisterLuaFuncs(state);  // NOLINT(bugprone-parent-virtual-call): it takes only pages
  state.Method<&MOAITabs::AddTab>("addTab", "Adds a tab, and returns its page.", "text",
                                  Opt("options"));
}
