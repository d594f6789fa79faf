// A widget's style, size, place and drawing.

#include "moai/widgets/MOAIWidget.h"

#include <glm/common.hpp>

#include "moai/core/Hooks.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIPanel.h"

using tuff::Rect;
using tuff::Vec2;
using tuff::WidgetLook;
using tuff::WidgetPainter;
using tuff::WidgetState;

namespace {

constexpr float kIconSizeInEms = 1.25f;

}  // namespace

void MOAIWidget::Invalidate() {
  MOAIWidget* widget = this;
  for (;; widget = widget->mPanel) {
    widget->mNaturalSize.reset();
    widget->mNarrowedSize.reset();
    widget->mNeedsArranging = true;
    if (!widget->mPanel) break;
  }
  // Marking a root that has gained a child would visit all its other children again.
  if (!widget->IsUpdateScheduled()) widget->ScheduleUpdate();
}

void MOAIWidget::RestyleTree() {
  FindWhere([](MOAIWidget& each) {
    each.mNeedsStyle = each.mNeedsArranging = true;
    each.mNaturalSize.reset();
    each.mNarrowedSize.reset();
    return false;
  });
  Invalidate();
}

void MOAIWidget::AffirmStyle() {
  if (!std::exchange(mNeedsStyle, false)) return;
  if (mPanel) mPanel->AffirmStyle();
  mThemeData = GetTheme().GetData();
  const bool hasOwnStyle = mThemeData->styles.contains(mStyleName);
  mStyle = &mThemeData->GetStyle(hasOwnStyle ? std::string_view(mStyleName) : mDefaultStyle);
  const float inherited = mPanel       ? mPanel->mTextSize
                          : mInterface ? mThemeData->size.In(mInterface->GetBaseTextSize())
                                       : 1;
  constexpr float kSmallestText = 1e-3f;
  mTextSize = std::clamp(mOwnTextSize.value_or(mStyle->size).In(inherited), kSmallestText,
                         tuff::kMaxTextSize);
  mFont = mOwnFont ? mOwnFont.Get() : mStyle->font.Get();
  if (!mFont) mFont = mPanel ? mPanel->mFont : mThemeData->font;
  mLineHeight = tuff::MeasureLineHeight(GetFont(), mTextSize);
  mIsRightToLeft = mOwnDirection.value_or(mPanel ? mPanel->mIsRightToLeft
                                                 : tuff::Interfaces::Get().isRightToLeft);
  if (!mCaption && !mText.empty()) mCaption = std::make_unique<tuff::Caption>();
  if (mCaption) SetCaption(*mCaption, Translate(mText));
  tuff::RunHook(*this, "OnRestyle", [this] { OnRestyle(); });
}

MOAIFont& MOAIWidget::GetFont() const { return mFont ? *mFont : MOAIFont::GetDefault(); }

const tuff::WidgetStyle& MOAIWidget::GetStyle(std::string_view name) const {
  return mThemeData->GetStyle(name);
}

void MOAIWidget::SetCaption(tuff::Caption& caption, std::string_view text) const {
  caption.Set(text, GetTheme(), GetFont(), mTextSize);
}

std::array<float, 4> MOAIWidget::GetPadding() const {
  if (!mStyle) return {};
  const auto& [top, end, bottom, start] = mPadding ? *mPadding : mStyle->padding;
  return {top.In(mTextSize), (mIsRightToLeft ? start : end).In(mTextSize), bottom.In(mTextSize),
          (mIsRightToLeft ? end : start).In(mTextSize)};
}

Rect MOAIWidget::GetContentRect() const {
  const auto [top, right, bottom, left] = GetPadding();
  return {left, top, std::max(GetSize().x - right, left), std::max(GetSize().y - bottom, top)};
}

Rect MOAIWidget::Mirrored(const Rect& rect) const {
  if (!mIsRightToLeft) return rect;
  const float sum = 2 * GetContentRect().Center().x;
  return {sum - rect.xMax, rect.yMin, sum - rect.xMin, rect.yMax};
}

Rect MOAIWidget::GetRectInRoot() const {
  Vec2 corner(0);
  for (const MOAIWidget* widget = this; widget->mPanel; widget = widget->mPanel)
    corner += Vec2(widget->mRect.xMin, widget->mRect.yMin) + widget->GetPanel()->GetShift();
  return {corner.x, corner.y, corner.x + GetSize().x, corner.y + GetSize().y};
}

tuff::Affine3D MOAIWidget::GetOwnToModel() const {
  return {.y = {0, -1, 0}, .origin = {-GetSize().x / 2, GetSize().y / 2, 0}};
}

std::optional<float> MOAIWidget::GetFixedSize(int axis) const {
  const std::optional<tuff::WidgetLength>& size = mFixedSize.at(axis);
  return size ? std::optional(size->In(mTextSize)) : std::nullopt;
}

float MOAIWidget::LimitSize(int axis, float size) const {
  size = GetFixedSize(axis).value_or(size);
  if (const auto& most = mMostSize.at(axis)) size = std::min(size, most->In(mTextSize));
  if (const auto& least = mLeastSize.at(axis)) size = std::max(size, least->In(mTextSize));
  return size;
}

Vec2 MOAIWidget::ComputeSize(float width) {
  ++tuff::Interfaces::Get().layoutCount;
  const auto [top, right, bottom, left] = GetPadding();
  // A root keeps within the view, whatever width it asks for.
  const float outer = mInterface ? std::min(LimitSize(0, width), width) : LimitSize(0, width);
  const float room = std::max(outer - left - right, 0.f);
  Vec2 content(0);
  tuff::RunHook(*this, "MeasureContent", [&] { content = MeasureContent(room); });
  return {LimitSize(0, std::min(content.x + left + right, outer)),
          LimitSize(1, content.y + top + bottom)};
}

Vec2 MOAIWidget::Measure(float width) {
  AffirmStyle();
  if (!mNaturalSize) mNaturalSize = ComputeSize(tuff::kEndlessLength);
  if (mNaturalSize->x <= width) return *mNaturalSize;
  if (!mNarrowedSize || mNarrowedSize->first != width) mNarrowedSize = {width, ComputeSize(width)};
  return mNarrowedSize->second;
}

void MOAIWidget::Arrange(const Rect& rect) {
  const bool isResized = GetSize() != Vec2(rect.Width(), rect.Height());
  // A new place is a jump, and is not drawn between two steps.
  if (rect != mRect && !(mPanel && GetPanel()->Overflows())) Teleport();
  if (rect != mRect) ScheduleUpdate();
  mRect = rect;
  if (!std::exchange(mNeedsArranging, false) && !isResized) return;
  ++tuff::Interfaces::Get().layoutCount;
  tuff::RunHook(*this, "OnArrange", [this] { OnArrange(); });
}

Vec2 MOAIWidget::MeasureText(float width) const {
  const bool hasText = mCaption && !mCaption->GetText().empty();
  const float icon = mIcon ? kIconSizeInEms * mTextSize : 0;
  if (!hasText) return Vec2(icon);
  const float before = mIcon ? icon + GetGap() : 0;
  const Vec2 text = mCaption->Measure(std::max(width - before, 0.f));
  return {before + text.x, std::max(text.y, icon)};
}

Vec2 MOAIWidget::MeasureContent(float width) {
  const Vec2 size = MeasureText(width);
  return {size.x, std::max(size.y, mLineHeight)};
}

void MOAIWidget::PaintText(WidgetPainter& painter, Rect rect, const tuff::Color& color) const {
  if (mIcon) {
    const float spare = std::max(rect.Width() - MeasureText(rect.Width()).x, 0.f);
    const float side = kIconSizeInEms * mTextSize;
    const float middle = rect.Center().y;
    rect.xMin += spare * static_cast<float>(mTextAlign) / 2;
    const Rect place{rect.xMin, middle - side / 2, rect.xMin + side, middle + side / 2};
    painter.DrawPicture(mIcon, Mirrored(place), tuff::Color(color.a));
    rect.xMin = std::min(place.xMax + GetGap(), rect.xMax);
  }
  if (mCaption)
    painter.DrawCaption(*mCaption, Mirrored(rect), mIcon ? tuff::WidgetAlign::Start : mTextAlign,
                        color);
}

void MOAIWidget::Paint(WidgetPainter& painter, const WidgetLook& look) {
  PaintText(painter, GetContentRect(),
            ColorsItsBox() ? look.textColor : mOwnColor.value_or(look.textColor));
}

void MOAIWidget::PaintPart(WidgetPainter& painter, std::string_view style, const Rect& rect,
                           std::optional<tuff::Color> color) const {
  const tuff::WidgetStyle& part = GetStyle(style);
  // A part changes with the state only as far as its style says, unless it is disabled.
  WidgetState state = TakesText() && HasFocus() ? WidgetState::Focused : mShownState;
  const tuff::WidgetStyle::Changes& changes = part.states.at(static_cast<size_t>(state));
  if (state != WidgetState::Disabled && !changes.color && !changes.outline && !changes.image)
    state = WidgetState::Normal;
  painter.DrawLook(part, part.GetLook(state, color), rect, mTextSize);
}

WidgetState MOAIWidget::GetState() const {
  constexpr double kFlashSeconds = 0.08;
  if (!IsEnabled()) return WidgetState::Disabled;
  if (mIsPressed || GetTime() - mActivatedAt < kFlashSeconds) return WidgetState::Pressed;
  if (mIsSelected) return WidgetState::Selected;
  const tuff::Interfaces& interfaces = tuff::Interfaces::Get();
  if (interfaces.showsFocus) return HasFocus() ? WidgetState::Focused : WidgetState::Normal;
  const bool isHovered = tuff::Interface::FindPressTarget(interfaces.pointers.GetHovered()) == this;
  return isHovered ? WidgetState::Hover : WidgetState::Normal;
}

float MOAIWidget::GetProgressSince(double time) const {
  const double age = GetTime() - time;
  const double length = mThemeData->transition;
  return age < length ? tuff::Clamp01(static_cast<float>(age / length)) : 1;
}

// Transitions are worked out from the clock, so that no widget needs an update of its own.
WidgetLook MOAIWidget::GetLookNow() {
  const WidgetState state = GetState();
  if (state != mShownState && mHasBeenPainted) {
    mFormerState = mShownState;
    mStateChangedAt = GetTime();
  }
  mShownState = state;
  mHasBeenPainted = true;
  const std::optional<tuff::Color> own = ColorsItsBox() ? mOwnColor : std::nullopt;
  WidgetLook look = mStyle->GetLook(state, own, mTextColor);
  const float progress = state == WidgetState::Pressed ? 1 : GetProgressSince(mStateChangedAt);
  if (progress < 1) {
    const WidgetLook former = mStyle->GetLook(mFormerState, own, mTextColor);
    look.color = glm::mix(former.color, look.color, progress);
    look.outline = glm::mix(former.outline, look.outline, progress);
    look.textColor = glm::mix(former.textColor, look.textColor, progress);
  }
  return look;
}

void MOAIWidget::PaintTree(WidgetPainter& painter) {
  if (!IsActiveNow() || !mStyle || IsHalted()) return;
  const WidgetLook look = GetLookNow();
  painter.Enter(*this);
  painter.DrawLook(*mStyle, look, GetOwnRect(), mTextSize);
  if (mOnDraw) CallDrawHook(painter);
  tuff::RunHook(*this, "Paint", [&] { Paint(painter, look); });
  if (!tuff::Interfaces::Get().showsFocus || !HasFocus()) return;
  const tuff::WidgetStyle& ring = GetStyle("focus");
  painter.Enter(*this);
  if (ring.normal.image) return painter.DrawLook(ring, ring.normal, GetOwnRect(), mTextSize);
  painter.StrokeBox(GetOwnRect(), ring.normal.color, mStyle->radius.In(mTextSize),
                    ring.outlineWidth.In(mTextSize));
}

void MOAIWidget::CallDrawHook(WidgetPainter& painter) {
  // A script that draws the widget's own layer from here would never end.
  if (mHookPainter) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::DrawingState state = buffer.GetState();
  buffer.SetWorld(GetDrawnMtx());
  buffer.SetPenColor(GetFinalColor());
  mHookPainter = &painter;
  mOnDraw.Call(*this, GetSize());
  mHookPainter = nullptr;
  buffer.SetState(state);
  painter.Enter(*this);
}

void MOAIWidget::Draw() {
  if (mInterface) mInterface->Draw();
}

void MOAIWidget::OnDepNodeUpdate() {
  // A link or an ease may have written the attribute.
  const bool shown = GetAttr(ATTR_LOCAL_VISIBLE) != 0;
  if (std::exchange(mIsShown, shown) != shown) Invalidate();
  if (mInterface) mInterface->LayOut();
  UpdateInheritedState();
  if (mInterface) mInterface->Place(mLocalToWorldMtx);
  if (const MOAIPanel* panel = GetPanel()) {
    const Vec2 center = panel->GetOwnToModel().TransformPoint(mRect.Center() + panel->GetShift());
    mLocalToWorldMtx.origin += panel->GetLocalToWorldMtx().TransformVector(tuff::Vec3(center, 0));
  }
  UpdateWorldBounds();
}

MOAIProp::BoundsStatus MOAIWidget::GetLocalFrame(Rect& frame) {
  const Vec2 half = GetSize() / 2.f;
  frame = {-half.x, -half.y, half.x, half.y};
  return BOUNDS_OK;
}
