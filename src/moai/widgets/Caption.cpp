#include "moai/widgets/Caption.h"

#include "moai/text/Typesetter.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAITheme.h"

namespace tuff {
namespace {

// Sums of widths are rounded, and must not make a text wrap in the room that it asked for.
constexpr float kWrapSlack = 1.001f;

Vec2 SizeOfLines(const TextLayout& layout) {
  const Rect extent = layout.GetExtent().value_or(Rect());
  return {extent.Width(), extent.Height()};
}

}  // namespace

void Caption::Set(std::string_view text, MOAITheme& theme, MOAIFont& font, float size) {
  if (text == mText && &theme == mTheme && &font == mFont && size == mSize && IsCurrent()) return;
  mText = text;
  mTheme = &theme;
  mFont = &font;
  mSize = size;
  mNaturalSize.reset();
}

void Caption::Typeset() {
  if (!mTheme || !mFont) return mLayout.Clear();
  mFrame.vertical = TextAlignment::Center;
  mFrame.isShaped = mFrame.isLabel = mFrame.isAnchored = true;
  mFrame.hasMarkup = mFrame.snaps = false;
  Typesetter::Get().LayOut({mText, 0, mTheme->GetTextStyles(*mFont, mSize), mFrame, {}}, mLayout);
}

Vec2 Caption::Measure(float width) {
  if (mText.empty()) return Vec2(0);
  if (!mNaturalSize || !IsCurrent()) {
    mFrame.rect = {0, 0, kEndlessLength, kEndlessLength};
    // Glyphs of any other density would be made in vain.
    mFrame.density = Interfaces::Get().density;
    Typeset();
    mNaturalSize = SizeOfLines(mLayout);
  }
  if (mNaturalSize->x <= width * kWrapSlack) return *mNaturalSize;
  return SizeOfLines(AffirmLayout(width, mFrame.horizontal, mFrame.density));
}

const TextLayout& Caption::AffirmLayout(float width, TextAlignment side, float density) {
  constexpr float kSameDensity = 1e-3f;
  const float wrap = Measure().x <= width * kWrapSlack ? kEndlessLength : width * kWrapSlack;
  if (!std::isnormal(density)) density = mFrame.density;
  if (wrap != mFrame.rect.xMax || side != mFrame.horizontal ||
      std::abs(density / mFrame.density - 1) > kSameDensity) {
    mFrame.rect.xMax = wrap;
    mFrame.horizontal = side;
    mFrame.density = density;
    Typeset();
  }
  return mLayout;
}

float MeasureLineHeight(MOAIFont& font, float size) {
  const std::vector<GlyphSource*> sources = font.ListSources();
  if (ShapingFace* face = sources.empty() ? nullptr : sources.front()->GetShapingFace())
    return face->MeasureEm().height * size;
  const MOAIFont::ScaledGlyphs glyphs = font.AffirmSize(size);
  return glyphs.set ? glyphs.set->GetLineMetrics().height * glyphs.scale : size;
}

}  // namespace tuff
