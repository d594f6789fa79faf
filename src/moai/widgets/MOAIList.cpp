#include "moai/widgets/MOAIList.h"

#include <glm/common.hpp>

#include "moai/widgets/Interface.h"

using tuff::Vec2;

namespace {

constexpr int kMostRowsInView = 1000;

}  // namespace

MOAIList::MOAIList() {
  RTTI_SINGLE(MOAIPanel)
  SetDefaultStyle("list");
  mScrolls = true;
}

void MOAIList::ReadOptions(tuff::WidgetOptions& options) {
  MOAIWidget::ReadOptions(options);  // NOLINT(bugprone-parent-virtual-call): it is always a column
  options.Length("rowHeight", mRowHeight);
  options.Count("rows", mRowsInView, 1, kMostRowsInView);
}

void MOAIList::SetCount(double count) {
  if (!(count >= 0 && count <= kMostRows) || count != std::floor(count))
    USRefuse<"list.count", "the count must be a whole number from 0 to {}, got {}">(kMostRows,
                                                                                    count);
  mCount = static_cast<int>(count);
  mIsStale = true;
  Invalidate();
}

double MOAIList::GetPitch() const {
  const float height = mRowHeight ? mRowHeight->In(GetTextSize()) : mRowSize.value_or(Vec2(0)).y;
  return std::max(height > 0 ? height : GetLineHeight(), GetTextSize() / 8) + GetGap();
}

Vec2 MOAIList::MeasureContent(float width) {
  if (!mRowSize) mRowsMeasured = 0;
  if (!mIsStale && mRowsMeasured < std::min(mRowsInView, mCount)) {
    for (const Row& row : mRows) {
      if (!row.panel) continue;
      const Vec2 size = MeasureChild(*row.panel, tuff::kEndlessLength);
      mRowSize = glm::max(mRowSize.value_or(size), size);
    }
    mRowsMeasured = static_cast<int>(mRows.size()) > 1 ? mRowsInView : 0;
  }
  const double height = std::clamp(mCount, 1, mRowsInView) * GetPitch() - GetGap();
  return {std::min(mRowSize.value_or(Vec2(0)).x + GetGutter(), width), static_cast<float>(height)};
}

std::pair<int, int> MOAIList::GetWantedRows() const {
  const int top = tuff::ToInt(GetScroll() / GetPitch());
  // The count does not depend on the scroll, so rows are replaced only once for each that passes.
  const int inView = std::min(tuff::ToInt(GetSize().y / GetPitch()), kMostRowsInView) + 2;
  return {std::clamp(top - 1, 0, mCount), std::min(top + inView + 1, mCount)};
}

bool MOAIList::HasWantedRows() const {
  const auto [first, end] = GetWantedRows();
  return !mIsStale && static_cast<int>(mRows.size()) == end - first &&
         (mRows.empty() || (mRows.front().index == first && mRows.back().index == end - 1));
}

void MOAIList::OnArrange() {
  const tuff::Rect content = GetContentRect();
  const double pitch = GetPitch();
  SetMostScroll(mCount * pitch - GetGap() - content.Height());
  const int first = mRows.empty() ? 0 : mRows.front().index;
  mScrollOrigin = first * pitch;
  for (const Row& row : mRows) {
    if (!row.panel) continue;
    const auto top = static_cast<float>(content.yMin + (row.index - first) * pitch);
    const tuff::Rect rect{content.xMin, top, std::max(content.xMax - GetGutter(), content.xMin),
                          top + static_cast<float>(pitch) - GetGap()};
    MeasureChild(*row.panel, rect.Width());
    ArrangeChild(*row.panel, Mirrored(rect));
  }
  if (tuff::Interface* interface = FindInterface(); interface && !HasWantedRows())
    interface->RequestRows(*this);
}

void MOAIList::OnScrolled() {
  if (HasStyle() && !HasWantedRows()) Invalidate();
}

void MOAIList::OnChildRemoved(MOAIWidget& child) {
  for (Row& row : mRows) {
    if (row.panel.Get() == &child) row.panel = nullptr;
  }
}

void MOAIList::FillRows() {
  const auto [first, end] = GetWantedRows();
  const bool isStale = std::exchange(mIsStale, false);
  for (const Row& row : std::exchange(mRows, {})) {
    if (!isStale && row.index >= first && row.index < end) {
      mRows.push_back(row);
    } else if (row.panel) {
      row.panel->Destroy();
    }
  }
  const int kept = mRows.empty() ? first : mRows.front().index;
  for (int index = kept - 1; index >= first; --index) MakeRow(index, true);
  for (int index = mRows.empty() ? first : mRows.back().index + 1; index < end; ++index)
    MakeRow(index, false);
  Invalidate();
}

void MOAIList::MakeRow(int index, bool isFirst) {
  const USRef<MOAIPanel> row = USNew<MOAIPanel>();
  row->SetRow();
  row->SetFillsWithOnlyChild();
  Add(*row);
  if (isFirst) MoveLastChildToFront();
  mRows.insert(isFirst ? mRows.begin() : mRows.end(), {index, row.Get()});
  // The function may have changed the count.
  if (index < mCount && FindInterface()) mMakeRow.Call(*row, index + 1);
}

void MOAIList::ScrollTo(int number) {
  tuff::Interface* interface = FindInterface();
  if (!interface) USRefuse<"list.noLayer", "the list is in no layer">();
  if (number < 1 || number > mCount)
    USRefuse<"list.row", "there is no row {} of {}">(number, mCount);
  interface->LayOut();
  if (!HasStyle()) USRefuse<"list.hidden", "the list is hidden">();
  const double top = (number - 1) * GetPitch();
  const double lowest = top + GetPitch() - GetGap() - GetContentRect().Height();
  SetScroll(std::min(std::max(GetScroll(), lowest), top));
  interface->LayOut();
}

void MOAIList::RegisterLuaFuncs(USLuaState& state) {
  MOAIWidget::RegisterLuaFuncs(state);  // NOLINT(bugprone-parent-virtual-call): it takes no widgets
  RegisterScrolling(state);
  state.Method<&MOAIList::SetCount>(
      "setCount", "Sets the number of rows, and makes those in view again.", "count");
  state.Method("getCount", "Returns the number of rows.",
               [](const MOAIList& self) { return self.mCount; });
  state.Method(
      "scrollTo", "Scrolls a row into view, and returns it.",
      [](MOAIList& self, int index) -> MOAIPanel* {
        self.ScrollTo(index);
        for (const Row& row : self.mRows) {
          if (row.index == index - 1) return row.panel;
        }
        return nullptr;
      },
      "index");
}
