#include "moai/text/MOAITextBox.h"

#include "moai/animation/MOAIAnimCurve.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"
#include "moai/text/Typesetter.h"

namespace {

// A page of this many glyphs takes about 200 MiB.
constexpr size_t kMaxTextMebibytes = 4;

}  // namespace

MOAITextBox::MOAITextBox() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIProp)
  RTTI_EXTEND(MOAIAction)
  RTTI_END

  SetMask(CAN_DRAW | CAN_DRAW_DEBUG);
  // The font shader does not premultiply.
  tuff::RenderState state;
  state.sourceFactor = tuff::BlendFactor::SrcAlpha;
  SetRenderState(state);
}

void MOAITextBox::SetText(std::string_view text) {
  if (text.size() > kMaxTextMebibytes << 20U) {
    USRefuse("a text of {} bytes is past the limit of {} MiB", text.size(), kMaxTextMebibytes);
  }
  // Games set the same text every frame. Some do so to show what a layout cannot notice: a curve
  // that has changed, or a glyph sheet that came late.
  if (text != mText || mPage != 0 || !mCurves.empty() || mLayout.glyphs.empty()) {
    mText = text;
    mNeedsLayout = true;
  }
  mPage = 0;
  mNextPage = text.empty() ? std::nullopt : std::optional(mPage);
  mReveal = kRevealAll;
  mSpool = 0;
  mHighlights.Clear();
  ScheduleUpdate();
}

tuff::TextFrame& MOAITextBox::EditFrame() {
  ScheduleLayout();
  return mFrame;
}

void MOAITextBox::SetYFlip(bool flip) {
  mYFlip = flip;
  ScheduleUpdate();
}

void MOAITextBox::SetStyle(std::string_view name, MOAITextStyle* style) {
  mStyles.Set(*this, name, style);
  ScheduleLayout();
}

MOAITextStyle& MOAITextBox::AffirmStyle() {
  if (!mStyles.GetDefault()) SetStyle({}, USNew<MOAITextStyle>());
  return *mStyles.GetDefault();
}

void MOAITextBox::ReserveCurves(size_t count) {
  USReserve(mCurves, count);
  ScheduleLayout();
}

void MOAITextBox::SetCurve(int slot, MOAIAnimCurve* curve) {
  USSlot(mCurves, slot).Set(*this, curve);
  ScheduleLayout();
}

void MOAITextBox::ScheduleLayout() {
  mNeedsLayout = true;
  ScheduleUpdate();
}

const tuff::TextLayout& MOAITextBox::AffirmLayout() {
  if (mNeedsLayout || !mLayout.IsCurrent()) {
    USLuaRuntime::Get().RequireLua();  // A leaf call must not be abandoned with half a layout.
    // A font does not notify its users of changes, and a label's bounds depend on its text.
    if (!mNeedsLayout && mFrame.isLabel) ScheduleUpdate();
    tuff::Typesetter::Get().LayOut({mText, mPage, mStyles, mFrame, mCurves}, mLayout);
    mNeedsLayout = false;
  }
  mNextPage = mLayout.nextPage;
  return mLayout;
}

void MOAITextBox::NextPage(bool reveal) {
  mPage = mNextPage.value_or(0);
  mReveal = reveal ? kRevealAll : 0;
  mSpool = 0;
  ScheduleLayout();
}

void MOAITextBox::SetReveal(uint32_t count) {
  mReveal = count;
  mSpool = static_cast<float>(count);
}

void MOAITextBox::OnUpdate(float step) {
  mSpool += mSpeed * step;
  mReveal = static_cast<uint32_t>(std::max(tuff::ToInt(mSpool), 0));
}

bool MOAITextBox::IsDone() { return !IsActive() || mReveal >= AffirmLayout().glyphs.size(); }

tuff::Affine3D MOAITextBox::Flipped(tuff::Affine3D matrix) const {
  if (!mFrame.isAnchored) matrix.origin += matrix.y * (mFrame.rect.yMin + mFrame.rect.yMax);
  matrix.y = 0.f - matrix.y;  // Unlike negation, makes no -0 to be printed.
  return matrix;
}

tuff::Rect MOAITextBox::LayoutToModel(const tuff::Rect& rect) const {
  return FlipsInsideModel() ? Flipped({}).TransformRect(rect) : rect;
}

tuff::Rect MOAITextBox::GetRect() {
  return mFrame.isAnchored ? LayoutToModel(AffirmLayout().GetExtent().value_or(tuff::Rect()))
                           : mFrame.rect.Sorted();
}

std::optional<tuff::Rect> MOAITextBox::GetStringBounds(int index, uint32_t size) {
  const int64_t begin = int64_t{index} - 1;
  const auto bounds = AffirmLayout().GetBounds(begin, begin + size, mFrame.FollowsMoai());
  return bounds ? std::optional(LayoutToModel(*bounds)) : std::nullopt;
}

void MOAITextBox::OnDepNodeUpdate() {
  UpdateInheritedState();
  if (mYFlip && !FlipsInsideModel()) mLocalToWorldMtx = Flipped(mLocalToWorldMtx);
  UpdateWorldBounds();
  AffirmLayout();
}

MOAIProp::BoundsStatus MOAITextBox::GetContentBounds(tuff::Box& bounds) {
  bounds = tuff::Box::Of(mFrame.rect);
  return BOUNDS_OK;
}

void MOAITextBox::Draw() {
  if (AffirmLayout().glyphs.empty()) return;
  LoadGfxState();
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetShader(GetShader(),
                   mFrame.isLabel ? tuff::ShaderPreset::Label : tuff::ShaderPreset::Font);
  tuff::GlyphBrush brush{&mRuns, mReveal, &mHighlights, GetFinalColor(), mFrame.isLabel};
  if (mFrame.FollowsMoai()) return tuff::DrawGlyphs(mLayout, brush);

  if (mYFlip) buffer.SetWorld(Flipped(buffer.GetState().world));
  // Rounding moves the density a little with each turn or step of the camera.
  constexpr float kSameDensity = 1e-3f;
  const tuff::PixelGrid grid = tuff::PixelGrid::OfDrawBuffer();
  if (mFrame.isShaped && std::isnormal(grid.density) &&
      std::abs(grid.density / mFrame.density - 1) > kSameDensity) {
    mFrame.density = grid.density;
    mNeedsLayout = true;
    AffirmLayout();
  }
  if (grid.isUpright) brush.grid = &grid;
  DrawLayout(brush);
}

void MOAITextBox::DrawDebug() {
  tuff::DrawTextDebugLines(AffirmLayout(),
                           mFrame.isAnchored ? LayoutToModel(GetRect()) : mFrame.rect,
                           FlipsInsideModel() ? Flipped(mLocalToWorldMtx) : mLocalToWorldMtx);
}
