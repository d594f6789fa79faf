#include "moai/text/TextDecoration.h"

#include <algorithm>
#include <cmath>

#include "moai/text/PixelGrid.h"

namespace tuff {
namespace {

constexpr float kOutlineWidthPerSize = 1.f / 16;
constexpr float kShadowDropPerSize = 0.09f;

}  // namespace

// Halos are kept while only colours and offsets change, as they may in every step.
void TextDecoration::SetOutline(const TextOutline& outline) {
  if (outline.width != mOutline.width || (outline.color.a > 0) != (mOutline.color.a > 0)) {
    mUnderOutline = {};
    mUnderShadow = {};
  }
  mOutline = outline;
}

void TextDecoration::SetShadow(const TextShadow& shadow) {
  if (shadow.blur != mShadow.blur) mUnderShadow = {};
  mShadow = shadow;
}

float TextDecoration::GetOutlineWidth(float size) const {
  return mOutline.color.a > 0 ? mOutline.width.value_or(size * kOutlineWidthPerSize) : 0;
}

// A shadow at the default offset lies within the lines.
float TextDecoration::GetReach(float size) const {
  const Vec2 offset = mShadow.offset.value_or(Vec2(0));
  const float shadow = mShadow.blur + std::max(std::abs(offset.x), std::abs(offset.y));
  return GetOutlineWidth(size) + (mShadow.color.a > 0 ? shadow : 0);
}

bool TextDecoration::Draw(const TextLayout& layout, GlyphBrush brush, float size) {
  const float width = GetOutlineWidth(size);
  const bool hasShadow = mShadow.color.a > 0;
  if (width > 0) mUnderOutline.Affirm(layout, width, 0);
  if (hasShadow) mUnderShadow.Affirm(layout, width, mShadow.blur);
  const bool usesOtherPages = mUnderOutline.usesOtherPages || mUnderShadow.usesOtherPages;
  brush.mayKeepQuads = brush.mayKeepQuads && !usesOtherPages;

  if (hasShadow) {
    Vec2 offset = mShadow.offset.value_or(Vec2(0, -size * kShadowDropPerSize));
    // The shadow is offset by whole pixels, so that it is as sharp as the text.
    for (int axis = 0; brush.grid && axis < 2; ++axis) {
      if (offset[axis] == 0) continue;
      const float density = std::abs(brush.grid->scale[axis]);
      const float pixels = std::max(std::round(std::abs(offset[axis]) * density), 1.f);
      offset[axis] = std::copysign(pixels / density, offset[axis]);
    }
    USDrawBuffer& buffer = USDrawBuffer::Get();
    const Affine3D world = buffer.GetState().world;
    buffer.SetWorld(world * Affine3D::Translation({offset.x, -offset.y, 0}));
    mUnderShadow.Draw(layout, brush, mShadow.color);
    buffer.SetWorld(world);
  }
  if (width > 0) mUnderOutline.Draw(layout, brush, mOutline.color);
  return usesOtherPages;
}

void TextDecoration::Underlay::Affirm(const TextLayout& layout, float spread, float blur) {
  if (std::exchange(layoutVersion, layout.version) == layout.version) return;
  usesOtherPages = false;
  halos.clear();
  if (spread == 0 && blur == 0) return;
  halos = layout.glyphs;
  std::optional<uint32_t> measuredSpan;
  HaloShape shape;
  float margin = 0;  // In pixels of the page.
  float scale = 1;   // From those to units.
  for (TextLayout::Glyph& glyph : halos) {
    const MOAIFont* font = layout.spans[glyph.span].font;
    MOAIGlyphCacheBase* cache = font ? font->GetCache() : nullptr;
    const uint32_t ownPage = std::exchange(glyph.page, kNoGlyphPage);
    if (!cache || ownPage == kNoGlyphPage || !(glyph.source.Width() >= 1)) continue;
    // The glyphs of a span have one scale.
    if (std::exchange(measuredSpan, glyph.span) != glyph.span) {
      scale = (glyph.ink.xMax - glyph.ink.xMin) / glyph.source.Width();
      const float pixels = std::max(spread / std::abs(scale), spread > 0 ? 1.f : 0.f);
      shape = HaloShape::Near(pixels, blur / std::abs(scale));
      margin = static_cast<float>(shape.GetMargin());
    }
    const GlyphPlace place = cache->AffirmHalo(ownPage, glyph.source, shape);
    glyph.page = place.page;
    glyph.ink = Widened(glyph.ink, margin * scale);
    glyph.source = {place.x, place.y, place.x + glyph.source.Width() + 2 * margin,
                    place.y + glyph.source.Height() + 2 * margin};
    usesOtherPages = usesOtherPages || place.page != ownPage;
  }
}

void TextDecoration::Underlay::Draw(const TextLayout& layout, GlyphBrush brush,
                                    const Color& color) {
  brush.runs = &runs;
  brush.silhouette = color;
  brush.halos = halos;
  DrawGlyphs(layout, brush);
}

}  // namespace tuff
