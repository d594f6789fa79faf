#include "moai/widgets/FocusSearch.h"

#include <glm/geometric.hpp>

#include "moai/widgets/MOAIPanel.h"

namespace tuff {
namespace {

void GatherFocusable(MOAIWidget& widget, std::vector<MOAIWidget*>& found) {
  if (!widget.IsShown()) return;
  const size_t before = found.size();
  for (size_t index = 0; index < widget.GetChildCount(); ++index) {
    if (MOAIWidget* child = widget.GetChild(index)) GatherFocusable(*child, found);
  }
  // A panel of text takes the focus in order to be scrolled.
  if (found.size() == before && widget.CanTakeFocus()) found.push_back(&widget);
}

std::pair<float, float> SpanOnAxis(const Rect& rect, int axis) {
  return axis == 0 ? std::pair(rect.xMin, rect.xMax) : std::pair(rect.yMin, rect.yMax);
}

}  // namespace

std::vector<MOAIWidget*> ListFocusable(MOAIWidget& top) {
  std::vector<MOAIWidget*> found;
  GatherFocusable(top, found);
  return found;
}

bool IsScrolledAway(const MOAIWidget& widget, const MOAIWidget* viewer) {
  const Rect center = Rect::Around(widget.GetRectInRoot().Center());
  for (const MOAIPanel* panel = widget.GetPanel(); panel; panel = panel->GetPanel()) {
    if (viewer && viewer->IsWithin(*panel)) return false;
    if (panel->Overflows() && !panel->GetRectInRoot().Touches(center)) return true;
  }
  return false;
}

std::optional<float> MeasureStep(const Rect& from, const Rect& to, int axis, float sign) {
  constexpr float kAsideWeight = 3;
  // Of those that lie straight ahead, the one whose middle is nearest wins.
  constexpr float kOffCenterWeight = 0.01f;
  const auto [fromLow, fromHigh] = SpanOnAxis(from, axis);
  const auto [toLow, toHigh] = SpanOnAxis(to, axis);
  const float ahead = sign > 0 ? toLow - fromHigh : fromLow - toHigh;
  if (ahead < -std::min(fromHigh - fromLow, toHigh - toLow) / 4) return std::nullopt;
  const auto [fromNear, fromFar] = SpanOnAxis(from, 1 - axis);
  const auto [toNear, toFar] = SpanOnAxis(to, 1 - axis);
  const float aside = std::max({toNear - fromFar, fromNear - toFar, 0.f});
  const float offCenter = std::abs(to.Center()[1 - axis] - from.Center()[1 - axis]);
  // The next row wins over a further one that is better aligned, so that no row is skipped.
  const float weight = axis == 0 ? kAsideWeight : 2 * kOffCenterWeight;
  return ahead + weight * aside + kOffCenterWeight * offCenter;
}

MOAIWidget* FindNearestFocusable(MOAIWidget& top, const Rect& rect) {
  MOAIWidget* nearest = nullptr;
  std::pair least(true, kEndlessLength);
  for (MOAIWidget* widget : ListFocusable(top)) {
    const std::pair distance(IsScrolledAway(*widget),
                             glm::distance(widget->GetRectInRoot().Center(), rect.Center()));
    if (nearest && !(distance < least)) continue;
    nearest = widget;
    least = distance;
  }
  return nearest;
}

}  // namespace tuff
