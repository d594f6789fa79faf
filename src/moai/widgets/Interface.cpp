#include "moai/widgets/Interface.h"

#include <glm/common.hpp>

#include "moai/shortcuts/MOAICleanup.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIList.h"

namespace tuff {
namespace {

void DestroyInterface(MOAIWidget& root) { root.Destroy(); }

// A text of 1/27 of the view suits a monitor, but a view of few units is pixel art, which needs
// more.
float ChooseTextSize(const Rect& view) {
  const float side = std::min(view.Width(), view.Height());
  const float size = std::max(side / 27, std::min(side / 20, 9.f));
  return size >= 4 ? std::round(size) : size;
}

MOAIAction& FindScopeOf(const MOAIAction* cleanup) {
  MOAIAction* scope = cleanup ? cleanup->GetParent() : nullptr;
  return scope ? *scope : MOAIActionMgr::Get().AffirmRoot();
}

}  // namespace

Interface::InScope::InScope(const Interface& interface)
    : mBehalf(FindScopeOf(interface.mCleanup)) {}

Interface::Interface(MOAIWidget& root, MOAILayer& layer) : mRoot(root) {
  mLayer.Set(root, &layer);
  mMargin.fill({0.5f, true});
}

void Interface::ReadOptions(WidgetOptions& options) {
  options.Choice<Anchor>("anchor", anchor,
                         {"topLeft", "top", "topRight", "left", "center", "right", "bottomLeft",
                          "bottom", "bottomRight", "fill", "none"});
  options.Find("theme");  // MOAIWidget::Configure has read it, since other options depend on it.
  options.Insets("margin", mMargin);
  options.Flag("modal", isModal);
  options.Flag("autoFocus", takesFocus);
  options.Callback("onFinish", mOnFinish);
}

void Interface::Open() {
  Interfaces& interfaces = Interfaces::Get();
  mIsOpen = true;
  mOpenedAt = MOAIWidget::GetTime();
  focusOrder = interfaces.NextFocusOrder();
  mLayer->InsertProp(mRoot);
  interfaces.Add(mRoot);
  FollowView();
  if (!MOAIActionMgr::Get().FindScope()) return;
  const USRef<MOAICleanup> cleanup = MOAICleanup::StartFor<DestroyInterface>(mRoot);
  cleanup->SetAutoStop(false);
  mCleanup = cleanup.Get();
}

void Interface::Close() {
  if (!std::exchange(mIsOpen, false)) return;
  SetFocus(nullptr);
  if (mCleanup) mCleanup->Stop();
}

void Interface::Imitate(const Interface& other) {
  mTheme.Set(mRoot, other.mTheme);
  mRoot.mOwnTextSize = other.mRoot.mOwnTextSize;
  mRoot.mOwnDirection = other.mRoot.mOwnDirection;
}

void Interface::SetTheme(MOAITheme& theme) { mTheme.Set(mRoot, &theme); }

MOAITheme& Interface::GetTheme() const { return mTheme ? *mTheme : Interfaces::Get().GetTheme(); }

bool Interface::IsOperable() const {
  return mIsOpen && mLayer && mRoot.GetPartition() && mRoot.IsVisible() && mRoot.IsActiveNow() &&
         (!mCleanup || mCleanup->IsRunning());
}

void Interface::FollowView() {
  Box pixels;
  if (!mLayer || mLayer->GetModelBounds(pixels) != MOAIProp::BOUNDS_OK) return;
  const Rect window = mLayer->GetLocalToWorldMtx().TransformRect(pixels.GetRect());
  const Vec2 topLeft = WindowToWorld({window.xMin, window.yMin});
  const Vec2 bottomRight = WindowToWorld({window.xMax, window.yMax});
  const Rect view = Rect{topLeft.x, topLeft.y, bottomRight.x, bottomRight.y}.Sorted();
  if (!std::isnormal(view.Width()) || !std::isnormal(view.Height())) return;
  Interfaces::Get().density = window.Height() / view.Height();
  if (view == mView) return;
  const bool isFirst = mView == Rect();
  mView = view;
  mIsYDown = topLeft.y < bottomRight.y;
  // An interface in the world keeps its size when the camera zooms.
  if (anchor == Anchor::None && !isFirst) return;
  if (const float size = ChooseTextSize(view); size != std::exchange(mBaseTextSize, size))
    Restyle();
  mRoot.Invalidate();
}

void Interface::RequestRows(MOAIList& list) { mListsToFill.emplace_back(&list); }

void Interface::LayOut() {
  // A list makes a row to learn its height, and then the rest. Those may hold lists in turn.
  constexpr int kMostRounds = 8;
  if (mIsLayingOut || !mRoot.mNeedsArranging) return;
  const USLuaRuntime::Walk walk;
  struct Guard {
    bool& isLayingOut;
    ~Guard() { isLayingOut = false; }
  } const guard{mIsLayingOut};
  mIsLayingOut = true;
  PlaceRoot();
  for (int round = 0; round < kMostRounds && !mListsToFill.empty(); ++round) {
    const InScope scope(*this);
    for (MOAIList* list : std::exchange(mListsToFill, {})) {
      if (list) list->FillRows();
    }
    PlaceRoot();
  }
  mMayHaveFocusables = true;
  Interfaces::Get().pointers.NoteMovedWidgets();
}

void Interface::PlaceRoot() {
  mRoot.AffirmStyle();
  const float em = mRoot.GetTextSize();
  const bool mirrors = mRoot.IsRightToLeft();
  const Vec2 before(mMargin[mirrors ? 1 : 3].In(em), mMargin[0].In(em));
  const Vec2 after(mMargin[mirrors ? 3 : 1].In(em), mMargin[2].In(em));
  const Vec2 room = anchor == Anchor::None || mView == Rect()
                        ? Vec2(kEndlessLength)
                        : glm::max(Vec2(mView.Width(), mView.Height()) - before - after, 0.f);
  const bool isInView = std::isfinite(room.x);
  const Vec2 size =
      anchor == Anchor::Fill && isInView ? room : glm::min(mRoot.Measure(room.x), room);
  mRoot.Arrange({0, 0, size.x, size.y});
  mCenter = Vec2(0);
  if (!isInView) return;
  const int cell = static_cast<int>(anchor == Anchor::Fill ? Anchor::Center : anchor);
  Vec2 share = Vec2(cell % 3, cell / 3) / 2.f;
  if (mirrors) share.x = 1 - share.x;
  const Vec2 fromCorner = before + (room - size) * share + size / 2.f;
  mCenter = {mView.xMin + fromCorner.x,
             mIsYDown ? mView.yMin + fromCorner.y : mView.yMax - fromCorner.y};
}

void Interface::Place(Affine3D& matrix) const {
  matrix.origin += Vec3(mCenter, 0);
  if (mIsYDown) matrix.y = -matrix.y;
}

Rect Interface::GetViewInRoot() const {
  const Affine3D toWorld = mRoot.GetDrawnMtx() * mRoot.GetOwnToModel();
  return toWorld.Inverse().value_or(toWorld).TransformRect(mView);
}

bool Interface::IsInLowerHalf(const MOAIWidget& widget) const {
  return (widget.GetWorldLoc().y < mView.Center().y) != mIsYDown;
}

void Interface::Draw() {
  if (!mIsOpen || !mRoot.mStyle) return;
  Interfaces::Get().NoteDrawn(mRoot);
  if (!mRoot.IsActiveNow()) return;
  AffirmFocus();
  const double fadeIn = mRoot.mThemeData->fadeIn;
  const double age = MOAIWidget::GetTime() - mOpenedAt;
  WidgetPainter painter(age < fadeIn ? Clamp01(static_cast<float>(age / fadeIn)) : 1);
  if (isModal && isShaded) DrawShade(painter);
  mRoot.PaintTree(painter);
  painter.Finish();
  DrawTooltip(painter);
}

void Interface::DrawShade(WidgetPainter& painter) const {
  painter.Enter(mRoot);
  mRoot.PaintPart(painter, "shade", GetViewInRoot());
}

void Interface::ShowNotice(MOAIWidget& widget, std::string text) {
  constexpr double kNoticeSeconds = 3;
  mNoticeOwner = &widget;
  mNotice = std::move(text);
  mNoticeUntil = MOAIWidget::GetTime() + kNoticeSeconds;
}

void Interface::DrawTooltip(WidgetPainter& painter) {
  constexpr float kWidestInEms = 16;
  constexpr float kNarrowestInEms = 8;
  const Interfaces& interfaces = Interfaces::Get();
  const double now = MOAIWidget::GetTime();
  MOAIWidget* owner = interfaces.pointers.GetHovered();
  if (interfaces.showsFocus) owner = mFocus && mFocus->HasFocus() ? mFocus.Get() : nullptr;
  while (owner && owner->mTooltip.empty()) owner = owner->mPanel;
  if (owner != mTooltipOwner) {
    mTooltipOwner = owner;
    mTooltipSince = now;
  }
  const bool isNotice = mNoticeOwner && now < mNoticeUntil;
  if (isNotice) owner = mNoticeOwner;
  if (!owner || owner->FindInterface() != this || !owner->IsShown()) return;
  if (!isNotice && now - mTooltipSince < mRoot.mThemeData->tooltipDelay) return;

  const WidgetStyle& style = mRoot.GetStyle("tooltip");
  const float em = std::min(style.size.In(mRoot.GetTextSize()), kMaxTextSize);
  mTooltip.Set(isNotice ? std::string_view(mNotice) : owner->Translate(owner->mTooltip), GetTheme(),
               style.font ? *style.font : mRoot.GetFont(), em);
  const Rect view = GetViewInRoot();
  const Vec2 padding(style.padding[1].In(em), style.padding[0].In(em));
  const Rect target = owner->GetRectInRoot();
  const Rect root = mRoot.GetRectInRoot();
  const float left = root.xMin - view.xMin;
  const float right = view.xMax - root.xMax;
  const float roomBeside = std::max(left, right) - 2 * padding.x;
  // Over or under a menu's row, it would hide another of the choices.
  const bool goesBeside =
      owner != &mRoot && target.Width() > root.Width() / 2 && roomBeside > kNarrowestInEms * em;
  const float wrap =
      std::min(kWidestInEms * em, (goesBeside ? roomBeside : view.Width()) - 2 * padding.x);
  const Vec2 size = mTooltip.Measure(wrap) + 2.f * padding;
  Vec2 corner(target.Center().x - size.x / 2, target.yMax + padding.y);
  if (goesBeside) {
    corner = {left > right + em ? root.xMin - padding.x - size.x : root.xMax + padding.x,
              target.Center().y - size.y / 2};
  } else if (corner.y + size.y > view.yMax) {
    corner.y = target.yMin - padding.y - size.y;
  }
  corner =
      glm::max(glm::min(corner, Vec2(view.xMax, view.yMax) - size), Vec2(view.xMin, view.yMin));
  const Rect box{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
  const float middle = box.Center().x;
  painter.Enter(mRoot);
  painter.DrawLook(style, style.normal, box, em);
  painter.DrawCaption(mTooltip, {middle - wrap / 2, box.yMin, middle + wrap / 2, box.yMax},
                      WidgetAlign::Center, style.normal.textColor);
  painter.Finish();
}

void Interface::Finish(const std::optional<std::string>& id) {
  mResult = id;
  ++mFinishCount;
  const InScope scope(*this);
  if (closesOnFinish) mRoot.Destroy();
  mOnFinish.Call(id);
}

int Interface::Poll() {
  // A coroutine polls after the step's input, so the note must outlast the start of the next step.
  mStepsOfWaiting = 2;
  return mFinishCount;
}

}  // namespace tuff
