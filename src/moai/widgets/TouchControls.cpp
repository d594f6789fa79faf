#include "moai/widgets/TouchControls.h"

#include <glm/geometric.hpp>

#include "moai/input/InputActions.h"
#include "moai/widgets/Interfaces.h"

using tuff::InputActions;
using tuff::Vec2;
using tuff::WidgetPointer;

namespace {

template <class Sensor>
const std::string& RequireActionOf(const std::string& name, const char* kind) {
  if (!USCast<Sensor>(InputActions::Get().FindSensor(name)))
    USRefuse<"widget.unknownAction", R"(no {} action is called "{:.100}")">(kind, name);
  return name;
}

}  // namespace

void MOAITouchControl::ReadOptions(tuff::WidgetOptions& options) {
  MOAIWidget::ReadOptions(options);
  options.Flag("always", mShowsAlways);
}

bool MOAITouchControl::IsActiveNow() const {
  return MOAIWidget::IsActiveNow() && (mShowsAlways || tuff::Interfaces::Get().showsTouchControls);
}

void MOAITouchControl::Hold(Vec2 value) const {
  if (!mActionName.empty()) InputActions::Get().Force(mActionName, value);
}

MOAITouchButton::MOAITouchButton() {
  RTTI_SINGLE(MOAITouchControl)
  SetDefaultStyle("touchButton");
  mTextAlign = tuff::WidgetAlign::Center;
}

void MOAITouchButton::SetActionName(const std::string& name) {
  mActionName = RequireActionOf<MOAIButtonSensor>(name, "button");
}

Vec2 MOAITouchButton::MeasureContent(float /*width*/) { return Vec2(4.5f * GetTextSize()); }

// A thumb that slips off the button still holds it.
void MOAITouchButton::OnPointer(const WidgetPointer& pointer) {
  Hold({pointer.phase <= WidgetPointer::Phase::Move ? 1 : 0, 0});
}

MOAITouchStick::MOAITouchStick() {
  RTTI_SINGLE(MOAITouchControl)
  SetDefaultStyle("stick");
}

void MOAITouchStick::SetActionName(const std::string& name) {
  mActionName = RequireActionOf<MOAIJoystickSensor>(name, "vector");
}

Vec2 MOAITouchStick::MeasureContent(float /*width*/) { return Vec2(7 * GetTextSize()); }

float MOAITouchStick::GetTravel() const { return 0.3f * std::min(GetSize().x, GetSize().y); }

void MOAITouchStick::Paint(tuff::WidgetPainter& painter, const tuff::WidgetLook& /*look*/) {
  const Vec2 center = GetSize() / 2.f + mTilt * GetTravel();
  const float radius = GetTravel() * 2 / 3;
  PaintPart(painter, "stickKnob",
            {center.x - radius, center.y - radius, center.x + radius, center.y + radius});
}

void MOAITouchStick::OnPointer(const WidgetPointer& pointer) {
  constexpr float kDeadZone = 0.15f;
  const Vec2 offset = (pointer.point - GetSize() / 2.f) / GetTravel();
  const float length = glm::length(offset);
  const bool isHeld = pointer.phase <= WidgetPointer::Phase::Move && std::isnormal(length);
  mTilt = isHeld ? offset / std::max(length, 1.f) : Vec2(0);
  const float strength = tuff::Clamp01((length - kDeadZone) / (1 - kDeadZone));
  Hold(isHeld ? Vec2(offset.x, 0 - offset.y) / length * strength : Vec2(0));
}
