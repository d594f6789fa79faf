#include "moai/widgets/SimpleWidgets.h"

#include "moai/widgets/Interface.h"
#include "moai/widgets/MOAIPanel.h"

using tuff::Rect;
using tuff::Vec2;
using tuff::WidgetCommand;
using tuff::WidgetLook;
using tuff::WidgetOptions;
using tuff::WidgetPainter;
using tuff::WidgetPointer;
using tuff::WidgetSound;

namespace {

constexpr float kPartWidthInEms = 7;
constexpr float kArrowWidthInEms = 1.2f;

Rect WithHeight(const Rect& rect, float height) {
  return {rect.xMin, rect.Center().y - height / 2, rect.xMax, rect.Center().y + height / 2};
}

// A square as high as the rectangle, which lies so far along it.
Rect KnobIn(const Rect& rect, float share, float inset) {
  const float left = rect.xMin + (rect.Width() - rect.Height()) * share;
  return {left + inset, rect.yMin + inset, left + rect.Height() - inset, rect.yMax - inset};
}

}  // namespace

MOAIButton::MOAIButton() {
  RTTI_SINGLE(MOAIWidget)
  SetDefaultStyle("button");
  mTextAlign = tuff::WidgetAlign::Center;
}

void MOAIButton::OnActivate() {
  tuff::Interface* interface = FindInterface();
  if (HasClickCallback() || !interface) return MOAIWidget::OnActivate();
  PlayThemeSound(WidgetSound::Accept);
  interface->Finish(GetId().empty() ? GetText() : GetId());
}

Vec2 MOAIImageWidget::MeasureContent(float width) {
  const Vec2 size = GetIcon() ? GetIcon().GetSize() : Vec2(0);
  if (size.x == 0 || size.y == 0) return Vec2(0);
  const float wanted = GetFixedSize(0) ? width : GetFixedSize(1).value_or(size.y) * size.x / size.y;
  return size * (std::min(wanted, width) / size.x);
}

void MOAIImageWidget::Paint(WidgetPainter& painter, const WidgetLook& look) {
  painter.DrawPicture(GetIcon(), GetContentRect(),
                      mOwnColor.value_or(tuff::Color(1)) * look.textColor.a);
}

MOAIValueWidget::MOAIValueWidget() {
  RTTI_SINGLE(MOAIWidget)
  SetDefaultStyle("row");
}

Vec2 MOAIValueWidget::MeasurePart() {
  return {kPartWidthInEms * GetTextSize(), GetLineHeight() + 0.3f * GetTextSize()};
}

float MOAIValueWidget::FindPartWidth(float width) {
  const float part = MeasurePart().x;
  const float text = MeasureText(tuff::kEndlessLength).x;
  if (HasFixedPart()) return std::min(part, width);
  if (text == 0) return width;
  // An icon alone leaves the rest to the part.
  if (GetText().empty()) return std::max(width - GetGap() - text, 0.f);
  return std::max(width / 2, std::min(part, width - GetGap() - text));
}

Vec2 MOAIValueWidget::MeasureContent(float width) {
  const Vec2 part = MeasurePart();
  const float text = MeasureText(tuff::kEndlessLength).x;
  if (text == 0) return {std::min(part.x, width), part.y};
  const float before = text + GetGap();
  const bool isHalved = !HasFixedPart() && !GetText().empty();
  width = std::min(width, isHalved ? 2 * std::max(before, part.x) : before + part.x);
  return {width, std::max(part.y, MeasureText(width - GetGap() - FindPartWidth(width)).y)};
}

void MOAIValueWidget::OnArrange() {
  Rect part = GetContentRect();
  part.xMin = part.xMax - FindPartWidth(part.Width());
  const bool fillsHeight = GetFixedSize(1) && !HasFixedPart();
  mPart = Mirrored(fillsHeight ? part : WithHeight(part, MeasurePart().y));
}

void MOAIValueWidget::Paint(WidgetPainter& painter, const WidgetLook& look) {
  Rect text = GetContentRect();
  text.xMax = std::max(text.xMax - mPart.Width() - GetGap(), text.xMin);
  PaintText(painter, text, look.textColor);
  PaintValue(painter, mPart, look);
}

Rect MOAIValueWidget::GetStretch(const Rect& part, float from, float to) const {
  if (IsRightToLeft()) std::tie(from, to) = std::pair(1 - to, 1 - from);
  return {part.xMin + from * part.Width(), part.yMin, part.xMin + to * part.Width(), part.yMax};
}

int MOAIValueWidget::GetStepOf(WidgetCommand command) const {
  if (command != WidgetCommand::Left && command != WidgetCommand::Right) return 0;
  return (command == WidgetCommand::Right) != IsRightToLeft() ? 1 : -1;
}

void MOAIToggle::ReadOptions(WidgetOptions& options) {
  MOAIValueWidget::ReadOptions(options);
  ReadValue(options);
}

Vec2 MOAIToggle::MeasurePart() { return Vec2(2.1f, 1.15f) * GetTextSize(); }

void MOAIToggle::PaintValue(WidgetPainter& painter, const Rect& part, const WidgetLook& /*look*/) {
  const float progress = GetProgressSince(mSwitchedAt);
  if (mIsOn) {
    PaintPart(painter, "fill", part, mOwnColor);
  } else {
    PaintPart(painter, "track", part);
  }
  const float share = mIsOn != IsRightToLeft() ? progress : 1 - progress;
  PaintPart(painter, "knob", KnobIn(part, share, 0.15f * GetTextSize()));
}

void MOAIToggle::OnActivate() {
  mIsOn = !mIsOn;
  mSwitchedAt = GetTime();
  PlayThemeSound(WidgetSound::Change);
  ReportChange();
}

MOAIBar::MOAIBar() {
  RTTI_SINGLE(MOAIValueWidget)
  SetDefaultStyle("bar");
}

void MOAIBar::RegisterLuaClass(USLuaState& state) {
  MOAIValueWidget::RegisterLuaClass(state);
  state.Constant("ATTR_VALUE", ATTR_VALUE);
}

bool MOAIBar::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id != ATTR_VALUE) return MOAIValueWidget::ApplyAttrOp(id, op);
  if (const double value = op.Apply(mValue); !std::isnan(value))
    mValue = std::clamp(value, mMin, mMax);
  return true;
}

void MOAIBar::ReadOptions(WidgetOptions& options) {
  MOAIValueWidget::ReadOptions(options);
  const double least = options.Number("min", mMin);
  if (!(options.Number("max", mMax) > least)) options.Refuse("max", "greater than min");
  ReadValue(options);
}

void MOAIBar::ReadValue(WidgetOptions& options) {
  options.Number("value", mValue);
  if (options.Applies()) mValue = std::clamp(mValue, mMin, mMax);
}

Vec2 MOAIBar::MeasurePart() { return Vec2(kPartWidthInEms, 0.7f) * GetTextSize(); }

void MOAIBar::PaintValue(WidgetPainter& painter, const Rect& part, const WidgetLook& /*look*/) {
  PaintPart(painter, "track", part);
  if (GetShare() > 0) PaintPart(painter, "fill", GetStretch(part, 0, GetShare()), mOwnColor);
}

MOAISlider::MOAISlider() {
  RTTI_SINGLE(MOAIBar)
  SetDefaultStyle("row");
}

void MOAISlider::ReadOptions(WidgetOptions& options) {
  MOAIBar::ReadOptions(options);
  if (options.Number("step", mStep) < 0) options.Refuse("step", "0 or more");
}

Vec2 MOAISlider::MeasurePart() { return Vec2(kPartWidthInEms, 1) * GetTextSize(); }

void MOAISlider::PaintValue(WidgetPainter& painter, const Rect& part, const WidgetLook& /*look*/) {
  const float em = GetTextSize();
  const Rect knob = KnobIn(WithHeight(part, em), IsRightToLeft() ? 1 - GetShare() : GetShare(), 0);
  Rect track = WithHeight(part, 0.4f * em);
  PaintPart(painter, "track", track);
  (IsRightToLeft() ? track.xMin : track.xMax) = knob.Center().x;
  PaintPart(painter, "fill", track, mOwnColor);
  PaintPart(painter, "knob", knob);
}

bool MOAISlider::Slide(double value, double step) {
  if (step > 0 && value < mMax) {
    // Dividing gives 0.3 for three steps of 0.1, where multiplying would not.
    const double steps = std::round((value - mMin) / step);
    value = mMin + (step < 1 ? steps / (1 / step) : steps * step);
  }
  if (std::isnan(value)) return false;
  value = std::clamp(value, mMin, mMax);
  return std::exchange(mValue, value) != value;
}

bool MOAISlider::OnCommand(WidgetCommand command) {
  constexpr int kUsualSteps = 20;
  const int direction = GetStepOf(command);
  if (direction == 0) return false;
  const double step = mStep > 0 ? mStep : (mMax - mMin) / kUsualSteps;
  if (!Slide(mValue + direction * step, step)) return true;
  PlayThemeSound(WidgetSound::Change);
  ReportChange();
  return true;
}

void MOAISlider::OnPointer(const WidgetPointer& pointer) {
  using enum WidgetPointer::Phase;
  const Rect& part = GetPartRect();
  const float em = GetTextSize();
  if (pointer.phase == Down) {
    mIsHeld = pointer.point.x >= part.xMin - em / 2 && pointer.point.x <= part.xMax + em / 2;
    mHasSlid = false;
  }
  // In a scrolling panel, a press may yet become a drag of that.
  const bool waits = pointer.phase == Down && MOAIPanel::FindScroller(this, 1);
  if (mIsHeld && !waits && pointer.phase != Cancel) {
    const float share = (pointer.point.x - part.xMin - em / 2) / (part.Width() - em);
    if (Slide(mMin + (mMax - mMin) * tuff::Clamp01(IsRightToLeft() ? 1 - share : share), mStep)) {
      mHasSlid = true;
      ReportChange(false);
    }
  }
  if (pointer.phase < Up || !std::exchange(mHasSlid, false)) return;
  PlayThemeSound(WidgetSound::Change);
  ReportCommit();
}

std::optional<MOAIChoice::Value> MOAIChoice::ReadItem(const USLuaState& state, int index) {
  if (state.IsType(index, LUA_TSTRING)) return state.GetValue<std::string>(index, {});
  if (state.IsType(index, LUA_TNUMBER)) return state.GetValue(index, 0.0);
  if (state.IsType(index, LUA_TBOOLEAN)) return state.GetValue(index, false);
  return std::nullopt;
}

void MOAIChoice::ReadOptions(WidgetOptions& options) {
  MOAIValueWidget::ReadOptions(options);
  const std::optional<std::vector<std::string>> given = options.FindStrings("options");
  const std::vector<std::string> texts = given.value_or(mOptions);
  if (texts.empty()) options.Refuse("options", "an array of at least one string");
  std::vector<Value> values = given ? std::vector<Value>(texts.begin(), texts.end()) : mValues;
  if (const USLuaValue table = options.FindTable("values")) {
    const USLuaScope scope;
    for (size_t index = 0; index < texts.size(); ++index) {
      scope.PushField(table.index, index + 1);
      const std::optional<Value> item = ReadItem(scope, -1);
      lua_pop(scope, 1);
      if (!item || lua_objlen(scope, table.index) != texts.size())
        options.Refuse("values", "an array with a string, number or boolean for each option");
      values[index] = *item;
    }
  }
  if (options.Applies()) {
    mOptions = texts;
    mValues = values;
    mIndex = std::min(mIndex, texts.size() - 1);
  }
  Pick(options, values);
}

void MOAIChoice::ReadValue(WidgetOptions& options) { Pick(options, mValues); }

void MOAIChoice::Pick(WidgetOptions& options, const std::vector<Value>& values) {
  const USLuaValue value = options.Find("value");
  if (!value) return;
  const auto found = std::find(values.begin(), values.end(), ReadItem(value.state, value.index));
  if (found == values.end()) options.Refuse("value", "one of the choice's options or values");
  if (!options.Applies()) return;
  mIndex = static_cast<size_t>(found - values.begin());
  ShowChosen();
}

void MOAIChoice::PushValue(const USLuaState& state) {
  if (mValues.empty()) return MOAIValueWidget::PushValue(state);
  std::visit([&](const auto& value) { state.Push(value); }, mValues[mIndex]);
}

void MOAIChoice::ShowChosen() {
  if (HasStyle() && !mOptions.empty()) SetCaption(mShown, Translate(mOptions[mIndex]));
}

void MOAIChoice::OnRestyle() {
  mWidestOption = 0;
  for (const std::string& option : mOptions) {
    SetCaption(mShown, Translate(option));
    mWidestOption = std::max(mWidestOption, mShown.Measure().x);
  }
  ShowChosen();
  SetCaption(mArrows[0], "‹");
  SetCaption(mArrows[1], "›");
}

Vec2 MOAIChoice::MeasurePart() {
  const Vec2 usual = MOAIValueWidget::MeasurePart();
  return {std::max(usual.x, mWidestOption + 2 * kArrowWidthInEms * GetTextSize()), usual.y};
}

void MOAIChoice::PaintValue(WidgetPainter& painter, const Rect& part, const WidgetLook& look) {
  constexpr auto kCenter = tuff::WidgetAlign::Center;
  const float arrow = std::min(kArrowWidthInEms * GetTextSize(), part.Width() / 2);
  const Rect middle{part.xMin + arrow, part.yMin, part.xMax - arrow, part.yMax};
  PaintPart(painter, "well", part);
  painter.DrawCaption(mArrows[0], {part.xMin, part.yMin, middle.xMin, part.yMax}, kCenter,
                      look.textColor, false);
  painter.DrawCaption(mArrows[1], {middle.xMax, part.yMin, part.xMax, part.yMax}, kCenter,
                      look.textColor, false);
  painter.DrawLine(mShown, middle, look.textColor);
}

void MOAIChoice::Step(int step) {
  if (mOptions.size() < 2) return;
  mIndex = (mIndex + (step > 0 ? 1 : mOptions.size() - 1)) % mOptions.size();
  ShowChosen();
  PlayThemeSound(WidgetSound::Change);
  ReportChange();
}

bool MOAIChoice::OnCommand(WidgetCommand command) {
  const int step = GetStepOf(command);
  if (step == 0) return MOAIValueWidget::OnCommand(command);
  Step(step);
  return true;
}

void MOAIChoice::OnPointer(const WidgetPointer& pointer) {
  if (pointer.phase != WidgetPointer::Phase::Up || !pointer.isInside) return;
  const Rect back = GetStretch(GetPartRect(), 0, 0.3f);
  Step(pointer.point.x >= back.xMin && pointer.point.x <= back.xMax ? -1 : 1);
}

void MOAIChoice::RegisterLuaFuncs(USLuaState& state) {
  MOAIValueWidget::RegisterLuaFuncs(state);
  state.Method("getIndex", "Returns the position of the chosen option, from 1.",
               [](const MOAIChoice& self) { return self.mIndex + 1; });
}
