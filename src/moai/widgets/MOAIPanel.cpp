// A panel's children, its scrolling and its drawing.

#include "moai/widgets/MOAIPanel.h"

#include "moai/core/Notices.h"
#include "moai/widgets/Interfaces.h"

using tuff::Rect;
using tuff::Vec2;
using tuff::WidgetAlign;

namespace {

constexpr float kScrollBarInEms = 0.25f;
constexpr float kGutterInEms = 0.6f;

}  // namespace

MOAIPanel::MOAIPanel() {
  RTTI_SINGLE(MOAIWidget)
  SetDefaultStyle("plain");
}

void MOAIPanel::ReadOptions(tuff::WidgetOptions& options) {
  constexpr int kMostColumns = 1000;
  MOAIWidget::ReadOptions(options);
  options.Choice<Direction>("direction", mDirection, {"column", "row"});
  options.Count("columns", mColumns, 1, kMostColumns);
  options.Choice<WidgetAlign>("align", mAlign, {"start", "center", "end", "stretch"});
  options.Choice<WidgetAlign>("justify", mJustify,
                              {"start", "center", "end", "stretch", "between"});
  options.Flag("scroll", mScrolls);
  if (const USLuaValue data = options.FindTable("data"); data && options.Applies()) {
    mData.Set(*this, data);
    LoadValues(*this);
  }
}

int MOAIPanel::MeasureDepth(const MOAIWidget& widget) {
  int below = 0;
  for (const MOAIWidget* child : widget.mChildren) {
    if (child) below = std::max(below, MeasureDepth(*child));
  }
  return below + 1;
}

void MOAIPanel::Add(MOAIWidget& child, const USLuaValue& options) {
  const auto check = [&] {
    if (child.mPanel || child.mInterface)
      USRefuse<"widget.addedTwice", "the widget has already been added to a panel or a layer">();
    if (IsWithin(child)) USRefuse<"panel.insideItself", "a panel cannot be put inside itself">();
    int depth = MeasureDepth(child);
    for (const MOAIWidget* above = this; above; above = above->mPanel) ++depth;
    if (depth > kMostDepth)
      USRefuse<"panel.tooDeep", "widgets cannot be nested more than {} deep">(kMostDepth);
  };
  check();
  child.ConfigureFor(GetTheme(), options);
  check();  // A game's own loader of pictures may have run.
  child.SetParent(this);
  child.mPanel = this;
  child.ScheduleUpdate();
  mChildren.emplace_back().Set(*this, &child);
  Invalidate();
  LoadValues(child);
}

void MOAIPanel::LoadValues(MOAIWidget& top) {
  top.FindWhere([](MOAIWidget& each) {
    if (const MOAIPanel* panel = each.GetPanel()) panel->LoadValue(each);
    return false;
  });
}

const USLuaHeld* MOAIPanel::FindData() const {
  if (mData) return &mData;
  return GetPanel() ? GetPanel()->FindData() : nullptr;
}

void MOAIPanel::LoadValue(MOAIWidget& child) const {
  const USLuaHeld* data = child.mId.empty() ? nullptr : FindData();
  if (!data) return;
  const USLuaScope scope;
  data->Push(scope);
  scope.PushField(-1, child.mId);
  try {
    if (!scope.IsNil(-1)) return child.SetValue({scope, scope.GetTop()});
  } catch (const USLuaRefusal& refusal) {
    // The data may be a save of an older release, which must not stop a strict game.
    tuff::Notices::Add<"panel.dataReplaced", "data.{} is replaced by the default: {}">(
        child.mId, refusal.what());
  }
  child.StoreValue();
}

void MOAIPanel::Remove(MOAIWidget& child) {
  // Clear removes the last child first.
  const auto found = std::find(mChildren.rbegin(), mChildren.rend(), &child);
  if (found == mChildren.rend()) return;
  child.mPanel = nullptr;
  child.SetParent(nullptr);
  mChildren.erase(std::next(found).base());
  Invalidate();
  OnChildRemoved(child);
}

void MOAIPanel::Clear() {
  // Components may add or destroy children as they end.
  const std::vector<MOAIWidget*> children(mChildren.rbegin(), mChildren.rend());
  for (MOAIWidget* child : children) {
    if (child && child->mPanel == this) child->Destroy();
  }
}

void MOAIPanel::MoveLastChildToFront() {
  std::rotate(mChildren.begin(), mChildren.end() - 1, mChildren.end());
}

// A root that overflows only because the view is small need not have the focus to be read.
bool MOAIPanel::WantsFocus() const {
  return IsInteractive() || (Overflows() && mScrolls.value_or(false));
}

int MOAIPanel::GetScrollAxis() const {
  return mDirection == Direction::Row && mColumns == 0 && mScrolls.value_or(false) ? 0 : 1;
}

float MOAIPanel::GetScrollSign() const { return GetScrollAxis() == 0 && IsRightToLeft() ? -1 : 1; }

float MOAIPanel::GetGutter() const {
  if (!mScrolls.value_or(mScrollsIfNeeded && Overflows()) || GetScrollAxis() == 0) return 0;
  return std::max(kGutterInEms * GetTextSize() - GetPadding()[IsRightToLeft() ? 3 : 1], 0.f);
}

float MOAIPanel::GetLowerGutter() const {
  return GetScrollAxis() == 0 ? std::max(kGutterInEms * GetTextSize() - GetPadding()[2], 0.f) : 0;
}

MOAIPanel* MOAIPanel::FindScroller(MOAIWidget* widget, int axis) {
  for (; widget; widget = widget->mPanel) {
    auto* panel = USCast<MOAIPanel>(widget);
    if (panel && panel->Overflows() && panel->GetScrollAxis() == axis) return panel;
  }
  return nullptr;
}

Vec2 MOAIPanel::GetShift() const {
  Vec2 shift(0);
  shift[GetScrollAxis()] = GetScrollSign() * static_cast<float>(mScrollOrigin - mScroll);
  return shift;
}

void MOAIPanel::SetMostScroll(double most) {
  // Sums of heights are rounded.
  mMostScroll = Scrolls() && most > 0.01 * GetTextSize() ? most : 0;
  mScroll = std::min(mScroll, mMostScroll);
}

void MOAIPanel::SetScroll(double scroll) {
  scroll = scroll > 0 ? std::min(scroll, mMostScroll) : 0;
  if (std::exchange(mScroll, scroll) == scroll) return;
  ScheduleUpdate();
  tuff::Interfaces::Get().pointers.NoteMovedWidgets();
  OnScrolled();
}

float MOAIPanel::ScrollBy(float distance) {
  const double before = mScroll;
  SetScroll(mScroll + GetScrollSign() * distance);
  return GetScrollSign() * static_cast<float>(mScroll - before);
}

void MOAIPanel::ScrollIntoView(const MOAIWidget& descendant) {
  if (!Overflows()) return;
  const int axis = GetScrollAxis();
  const float offset = descendant.GetRectInRoot().Center()[axis] - GetRectInRoot().Center()[axis];
  // A little of the next widget shows that there is more.
  const float slack = (GetSize()[axis] - descendant.GetSize()[axis]) / 2;
  const float leeway = std::max(slack - 1.5f * GetTextSize(), 0.f);
  ScrollBy(offset - std::clamp(offset, -leeway, leeway));
}

Rect MOAIPanel::GetThumb() const {
  const int axis = GetScrollAxis();
  const float em = GetTextSize();
  const float shown = GetSize()[axis];
  const float track = std::max(shown - em, 0.f);
  const auto length = static_cast<float>(
      std::max<double>(track * shown / (shown + mMostScroll), std::min(1.5f * em, track / 2)));
  const auto share = static_cast<float>(mScroll / mMostScroll);
  const float start = em / 2 + (track - length) * (GetScrollSign() < 0 ? 1 - share : share);
  const float margin = (kGutterInEms - kScrollBarInEms) / 2 * em;
  const float side =
      axis == 1 && IsRightToLeft() ? margin : GetSize()[1 - axis] - margin - kScrollBarInEms * em;
  if (axis == 0) return {start, side, start + length, side + kScrollBarInEms * em};
  return {side, start, side + kScrollBarInEms * em, start + length};
}

float MOAIPanel::GetDragRatio(Vec2 point) const {
  if (!Overflows()) return -1;
  const int axis = GetScrollAxis();
  const Rect thumb = GetThumb();
  const float travel =
      GetSize()[axis] - GetTextSize() - (axis == 0 ? thumb.Width() : thumb.Height());
  const bool isOnBar =
      std::abs(point[1 - axis] - thumb.Center()[1 - axis]) <= kGutterInEms * GetTextSize() / 2;
  return isOnBar && travel > 0 ? static_cast<float>(mMostScroll) / travel : -1;
}

void MOAIPanel::Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& /*look*/) {
  const bool clips = Overflows();
  Rect shown = GetOwnRect();
  std::optional<tuff::WidgetPainter::Clip> clip;
  if (clips) {
    PaintPart(painter, "scrollbar", GetThumb());
    // Half of the padding keeps the children off the frame.
    const auto [top, right, bottom, left] = GetPadding();
    shown = {left / 2, top / 2, shown.xMax - right / 2, shown.yMax - bottom / 2};
    clip.emplace(painter, shown);
  }
  const Vec2 shift = GetShift();
  shown = {shown.xMin - shift.x, shown.yMin - shift.y, shown.xMax - shift.x, shown.yMax - shift.y};
  // A script's onDraw may change the children.
  for (size_t index = 0; index < mChildren.size(); ++index) {  // NOLINT(modernize-loop-convert)
    MOAIWidget* child = mChildren[index];
    if (child && (!clips || child->mRect.Touches(shown))) child->PaintTree(painter);
  }
}
