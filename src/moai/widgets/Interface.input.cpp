// An interface's part in input: its focus, and the delivery of events to its widgets.

#include "moai/widgets/Interface.h"

#include "moai/core/Hooks.h"
#include "moai/widgets/FocusSearch.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIList.h"
#include "moai/widgets/MOAITabs.h"

namespace tuff {
namespace {

// Keeps the widget that is the shortest step away.
struct NearestStep {
  void Consider(MOAIWidget* candidate, std::optional<float> step) {
    if (!step || (widget && *step >= length)) return;
    widget = candidate;
    length = *step;
  }

  MOAIWidget* widget = nullptr;
  float length = 0;
};

MOAIWidget* FindNextIn(MOAIWidget& top, const MOAIWidget& from, const Rect& start, int axis,
                       float sign) {
  NearestStep nearest;
  for (MOAIWidget* widget : ListFocusable(top)) {
    if (widget != &from && !IsScrolledAway(*widget, &from))
      nearest.Consider(widget, MeasureStep(start, widget->GetRectInRoot(), axis, sign));
  }
  return nearest.widget;
}

bool IsInSameList(const MOAIWidget& first, const MOAIWidget& second) {
  for (MOAIPanel* panel = first.GetPanel(); panel; panel = panel->GetPanel()) {
    if (USCast<MOAIList>(panel) && second.IsWithin(*panel)) return true;
  }
  return false;
}

}  // namespace

Vec2 Interface::WindowToOwn(const MOAIWidget& widget, Vec2 point) const {
  const Vec2 model = widget.GetWorldToLocalMtx().TransformPoint(WindowToWorld(point));
  return Vec2(model.x, -model.y) + widget.GetSize() / 2.f;
}

Rect Interface::GetWindowRect(const MOAIWidget& widget) const {
  const Rect world =
      (widget.GetLocalToWorldMtx() * widget.GetOwnToModel()).TransformRect(widget.GetOwnRect());
  if (!mLayer) return world;
  const Vec3 first = mLayer->WorldToWindow({world.xMin, world.yMin, 0});
  const Vec3 second = mLayer->WorldToWindow({world.xMax, world.yMax, 0});
  return Rect{first.x, first.y, second.x, second.y}.Sorted();
}

MOAIWidget* Interface::FindAt(Vec2 windowPoint) const {
  return mRoot.FindAt(WindowToWorld(windowPoint));
}

MOAIWidget* Interface::FindPressTarget(MOAIWidget* hit) {
  while (hit && !hit->WantsPresses()) hit = hit->mPanel;
  return hit && hit->IsEnabled() ? hit : nullptr;
}

bool Interface::KeepsDrag(const MOAIWidget& widget, int axis) {
  return widget.mOnPointer || widget.KeepsDrag(axis);
}

void Interface::SendPointer(MOAIWidget& widget, WidgetPointer::Phase phase, Vec2 windowPoint,
                            int clicks) {
  Interface* self = widget.FindInterface();
  if (!self || !self->mLayer)
    return widget.HandlePointer({WidgetPointer::Phase::Cancel, Vec2(0), false, clicks});
  const InScope scope(*self);
  const Vec2 point = self->WindowToOwn(widget, windowPoint);
  // Where the game has the keys, a click takes them only for a widget that is typed into.
  const bool mayFocus = self->takesFocus || widget.TakesText();
  if (phase == WidgetPointer::Phase::Down && mayFocus && widget.CanTakeFocus())
    self->SetFocus(&widget, false);
  widget.HandlePointer({phase, point, widget.GetOwnRect().Touches(Rect::Around(point)), clicks});
}

bool Interface::SendKey(const WidgetKey& key) {
  const InScope scope(*this);
  bool isTaken = false;
  if (mFocus) RunHook(*mFocus, "OnKey", [&] { isTaken = mFocus->OnKey(key); });
  return isTaken;
}

bool Interface::SendCommand(WidgetCommand command) {
  const InScope scope(*this);
  LayOut();
  for (MOAIWidget* widget = AffirmFocus(); widget; widget = widget->mPanel) {
    if (widget->HandleCommand(command)) return true;
  }
  if (command == WidgetCommand::Back) return GoBack();
  if (command == WidgetCommand::NextTab || command == WidgetCommand::PreviousTab) {
    MOAIWidget* tabs = mRoot.FindWhere([](MOAIWidget& each) {
      return USCast<MOAITabs>(&each) && each.IsShown() && each.IsEnabled();
    });
    return (tabs && tabs->HandleCommand(command)) || isModal;
  }
  if (command == WidgetCommand::Erase) return isModal;
  if (mFocus && command != WidgetCommand::Accept) MoveFocus(command);
  return true;
}

bool Interface::GoBack() {
  const bool isAwaited = mStepsOfWaiting > 0 || mOnFinish || closesOnFinish;
  if (!isAwaited && takesFocus) return isModal;
  mRoot.PlayThemeSound(WidgetSound::Back);
  if (!takesFocus) SetFocus(nullptr);
  if (isAwaited) Finish(std::nullopt);
  return true;
}

void Interface::EndStep() {
  if (mServed && !(*mServed && (*mServed)->IsShown())) return mRoot.Destroy();
  FollowView();
  mStepsOfWaiting = std::max(mStepsOfWaiting - 1, 0);
  if (mFocus && (!mFocus->CanTakeFocus() || mFocus->FindInterface() != this)) SetFocus(nullptr);
}

MOAIWidget* Interface::AffirmFocus() {
  if (mFocus && mFocus->FindInterface() == this && mFocus->CanTakeFocus()) {
    mLastFocusRect = mFocus->GetRectInRoot();
    return mFocus;
  }
  // An idle HUD is not searched again. This runs no script, since drawing calls it too.
  if (mFocus) mMayHaveFocusables = true;
  if (takesFocus && !mRoot.mNeedsArranging && std::exchange(mMayHaveFocusables, false)) {
    const std::vector<MOAIWidget*> all = ListFocusable(mRoot);
    const bool isFirst = !mLastFocusRect && !all.empty();
    mFocus = isFirst ? all.front() : FindNearestFocusable(mRoot, mLastFocusRect.value_or(Rect()));
    mMayHaveFocusables = mFocus != nullptr;
    return mFocus;
  }
  return nullptr;
}

void Interface::SetFocus(MOAIWidget* widget, bool scrolls) {
  mFocus = widget;
  mMayHaveFocusables = true;
  if (widget) {
    focusOrder = Interfaces::Get().NextFocusOrder();
    if (scrolls) Reveal(*widget);
    mLastFocusRect = widget->GetRectInRoot();
  }
}

void Interface::Reveal(MOAIWidget& widget) {
  LayOut();
  for (MOAIPanel* panel = widget.GetPanel(); panel; panel = panel->GetPanel())
    panel->ScrollIntoView(widget);
  LayOut();
}

void Interface::MoveFocusTo(MOAIWidget& widget) {
  if (&widget == mFocus) return;
  widget.PlayThemeSound(WidgetSound::Focus);
  if (Interface* owner = widget.FindInterface()) owner->SetFocus(&widget);
}

void Interface::MoveFocus(WidgetCommand command) {
  using enum WidgetCommand;
  MOAIWidget& from = *mFocus;
  if (command == Next || command == Previous) return MoveFocusInOrder(from, command == Next);
  if (command == PageDown || command == PageUp) return TurnPage(from, command == PageDown ? 1 : -1);
  return MoveFocusInDirection(from, command == Left || command == Right ? 0 : 1,
                              command == Right || command == Down ? 1 : -1);
}

void Interface::MoveFocusInOrder(const MOAIWidget& from, bool forwards) {
  const std::vector<MOAIWidget*> all = ListFocusable(mRoot);
  if (all.empty()) return;
  const auto place = static_cast<size_t>(std::find(all.begin(), all.end(), &from) - all.begin());
  MoveFocusTo(*all[(place + (forwards ? 1 : all.size() - 1)) % all.size()]);
}

void Interface::TurnPage(MOAIWidget& from, float sign) {
  MOAIPanel* panel = MOAIPanel::FindScroller(&from, 1);
  if (!panel) return;
  Rect place = from.GetRectInRoot();
  const float page = sign * panel->GetContentRect().Height();
  const float unscrolled = page - panel->ScrollBy(page);
  place.yMin += unscrolled;
  place.yMax += unscrolled;
  LayOut();
  if (MOAIWidget* nearest = FindNearestFocusable(*panel, place)) MoveFocusTo(*nearest);
}

void Interface::MoveFocusInDirection(MOAIWidget& from, int axis, float sign) {
  const Rect start = from.GetRectInRoot();
  // The focus leaves a scrolling panel only at its end, and skips no text on its way there.
  for (MOAIPanel* panel = MOAIPanel::FindScroller(&from, axis); panel;
       panel = MOAIPanel::FindScroller(panel->GetPanel(), axis)) {
    const float stride = 3 * panel->GetTextSize();
    MOAIWidget* next = FindNextIn(*panel, from, start, axis, sign);
    const bool isFar = !next || (IsScrolledAway(*next) &&
                                 MeasureStep(start, next->GetRectInRoot(), axis, sign) > stride);
    if (isFar && std::abs(panel->ScrollBy(sign * stride)) > stride / 8) return;
    if (next) return MoveFocusTo(*next);
  }
  MOAIWidget* next = FindNextIn(mRoot, from, start, axis, sign);
  if (!next) {
    NearestStep nearest;
    Interfaces::Get().VisitOperable([&](const Interface& other) {
      if (&other == this || other.GetLayer() != GetLayer() || !other.takesFocus) return false;
      for (MOAIWidget* widget : ListFocusable(other.mRoot)) {
        if (IsScrolledAway(*widget)) continue;
        nearest.Consider(
            widget, MeasureStep(GetWindowRect(from), other.GetWindowRect(*widget), axis, sign));
      }
      return false;
    });
    next = isModal ? nullptr : nearest.widget;
  }
  if (!next && axis == 1) {
    // Wraps round, by coming in from beyond the other end.
    float edge = start.Center().y;
    for (const MOAIWidget* widget : ListFocusable(mRoot)) {
      const Rect rect = widget->GetRectInRoot();
      edge = sign > 0 ? std::min(edge, rect.yMin) : std::max(edge, rect.yMax);
    }
    next = FindNextIn(mRoot, from, {start.xMin, edge - sign, start.xMax, edge - sign}, axis, sign);
    const bool isBeside = next && !MeasureStep(start, next->GetRectInRoot(), axis, -sign);
    if (next && (isBeside || IsInSameList(from, *next))) next = nullptr;
  }
  if (next) MoveFocusTo(*next);
}

}  // namespace tuff
