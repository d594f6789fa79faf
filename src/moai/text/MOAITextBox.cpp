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
    USRefuse<"text.tooLong", "a text of {} bytes is past the limit of {} MiB">(text.size(),
                                                                               kMaxTextMebibytes);
  }
  // Games set the same text every frame. Some do so to show what a layout cannot notice: a curve
  // that has changed, or a glyph sheet that came late.
  if (text != mText || mPage != 0 || !mCurves.empty() || mLayout.glyphs.empty()) {
    mText = text;
    mNeedsLayout = true;
  }
  mPage = 0;
  mNextPage = text.empty() ? std::nullopt : std::optional(mPage);
  mTypewriter.Restart(kRevealAll, 0);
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

MOAITextBox::Extras& MOAITextBox::AffirmExtras() {
  if (!mExtras) mExtras = std::make_unique<Extras>();
  return *mExtras;
}

void MOAITextBox::SetOutline(const tuff::TextOutline& outline) {
  AffirmExtras().decoration.SetOutline(outline);
  ScheduleUpdate();
}

void MOAITextBox::SetShadow(const tuff::TextShadow& shadow) {
  AffirmExtras().decoration.SetShadow(shadow);
  ScheduleUpdate();
}

void MOAITextBox::SetIcons(MOAIIconSetBase* icons) {
  AffirmExtras().icons.Set(*this, icons);
  ScheduleLayout();
}

float MOAITextBox::FindTextSize() const {
  const MOAITextStyle* style = mStyles.GetDefault();
  if (!style) return 0;
  return style->GetSize() == 0 && style->GetFont() ? style->GetFont()->GetDefaultSize()
                                                   : style->GetSize();
}

float MOAITextBox::GetDecorationReach() const {
  return mExtras ? mExtras->decoration.GetReach(FindTextSize()) : 0;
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
    MOAIIconSetBase* icons = mExtras ? mExtras->icons.Get() : nullptr;
    tuff::Typesetter::Get().LayOut({mText, mPage, mStyles, mFrame, mCurves, icons}, mLayout);
    mNeedsLayout = false;
  }
  mNextPage = mLayout.nextPage;
  return mLayout;
}

void MOAITextBox::NextPage(bool reveal) {
  mPage = mNextPage.value_or(0);
  mTypewriter.Restart(reveal ? kRevealAll : 0, 0);
  ScheduleLayout();
}

void MOAITextBox::RevealAll() {
  std::vector<std::string> cues;
  if (IsActive() && FindListener(EVENT_CUE)) cues = mTypewriter.ListComingCues(AffirmLayout());
  SetReveal(kRevealAll);
  for (const std::string& cue : cues) InvokeListener(EVENT_CUE, cue);
}

void MOAITextBox::OnUpdate(float step) {
  mTypewriter.AddTime(step);
  const uint32_t restarts = mTypewriter.GetRestartCount();
  AffirmLayout();
  while (const std::optional<tuff::Typewriter::Event> event = mTypewriter.Next(mLayout)) {
    if (!event->cue.empty()) {
      InvokeListener(EVENT_CUE, event->cue);
    } else if (FindListener(EVENT_GLYPH)) {
      InvokeListener(EVENT_GLYPH, mTypewriter.GetShown(),
                     std::string(mLayout.GetClusterText(mText, event->firstGlyph)),
                     mLayout.glyphs[event->firstGlyph].byte + 1);
    } else {
      continue;
    }
    // The listener may have paused the box, or given it another text.
    if (mTypewriter.GetRestartCount() != restarts || !IsRunning()) return;
    AffirmLayout();
  }
}

bool MOAITextBox::IsDone() { return !IsActive() || mTypewriter.IsDone(AffirmLayout()); }

[[gnu::always_inline]] inline tuff::Affine3D MOAITextBox::Flipped(tuff::Affine3D matrix) const {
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
  tuff::GlyphBrush brush{&mRuns, mTypewriter.GetShown(), &mHighlights, GetFinalColor(),
                         mFrame.isLabel};
  if (mFrame.FollowsMoai()) return DrawLayout(brush);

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

void MOAITextBox::DrawLayout(tuff::GlyphBrush& brush) {
  if (mLayout.HasEffects()) {
    const uint32_t version = mLayout.version;
    brush.poses = AffirmExtras().poser.Pose(mLayout, mText, mTypewriter);
    if (AffirmLayout().version != version) brush.poses = {};
    if (!brush.poses.empty()) brush.count = brush.poses.size();
    brush.mayKeepQuads = false;
  }
  if (mExtras && mExtras->decoration.Draw(mLayout, brush, FindTextSize()))
    brush.mayKeepQuads = false;
  tuff::DrawGlyphs(mLayout, brush);
  if (mLayout.rich) tuff::DrawIcons(mLayout, brush);
}

void MOAITextBox::DrawDebug() {
  tuff::DrawTextDebugLines(AffirmLayout(),
                           mFrame.isAnchored ? LayoutToModel(GetRect()) : mFrame.rect,
                           FlipsInsideModel() ? Flipped(mLocalToWorldMtx) : mLocalToWorldMtx);
}
