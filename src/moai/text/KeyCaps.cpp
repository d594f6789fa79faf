#include "moai/text/KeyCaps.h"

#include <algorithm>
#include <cmath>

#include "moai/core/Math.h"
#include "moai/images/BitmapOps.h"
#include "moai/images/PixelFormats.h"
#include "moai/text/Characters.h"
#include "moai/text/ParagraphShaper.h"

namespace tuff {
namespace {

// These are shares of the text's size.
constexpr float kCapHeight = 1.05f;
constexpr float kCapMiddle = 0.35f;  // Above the baseline.
constexpr float kCapCorner = 0.2f;
constexpr float kCapMargin = 0.06f;
constexpr float kCaptionSize = 0.72f;
constexpr float kCaptionPadding = 0.2f;
// The height of a usual capital letter, as a share of its size.
constexpr float kCapitalHeight = 0.72f;

struct ShapedCaption {
  ShapedParagraph letters;
  float width = 0;
};

ShapedCaption ShapeCaption(std::string_view caption, const ShapedParagraph::Style& style) {
  std::vector<ShapedParagraph::Character> text;
  for (size_t position = 0; position < caption.size();)
    text.push_back({NextCharacter(caption, position), 0, 0});
  ShapedCaption shaped{ShapedParagraph(text, {&style, 1}, false)};
  for (const ShapedParagraph::Glyph& glyph : shaped.letters.glyphs) shaped.width += glyph.advance;
  return shaped;
}

void FillCap(Bitmap& row, int left, int width, float radius) {
  const Vec2 half = Vec2(width, row.GetHeight()) / 2.f;
  for (int y = 0; y < row.GetHeight(); ++y) {
    for (int x = 0; x < width && row.Contains(left + x, y); ++x) {
      const Vec2 fromMiddle = Vec2(x, y) + 0.5f - half;
      const float distance = std::hypot(std::max(std::abs(fromMiddle.x) - half.x + radius, 0.f),
                                        std::max(std::abs(fromMiddle.y) - half.y + radius, 0.f));
      *row.GetAddress(left + x, y) = static_cast<uint8_t>(255 * Clamp01(radius + 0.5f - distance));
    }
  }
}

void CutLetterOut(Bitmap& row, const RenderedGlyph& letter, float pen, float baseline) {
  const int left = ToInt(std::round(pen + letter.metrics.bearingX));
  const int top = ToInt(baseline - letter.metrics.bearingY);
  for (int y = 0; y < letter.picture.GetHeight(); ++y) {
    for (int x = 0; x < letter.picture.GetWidth(); ++x) {
      if (!row.Contains(left + x, top + y)) continue;
      // Thin strokes that are cut from a solid look fainter than painted ones, so they are boosted.
      const uint32_t kept = 255 - ColorChannel(letter.picture.GetColor(x, y), 3);
      uint8_t& pixel = *row.GetAddress(left + x, top + y);
      pixel = static_cast<uint8_t>(pixel * kept * kept / (255 * 255));
    }
  }
}

}  // namespace

RenderedGlyph RenderKeyCaps(const std::vector<KeyCap>& caps,
                            const std::vector<GlyphSource*>& sources, float size) {
  const ShapedParagraph::Style style{sources, size * kCaptionSize, {}};
  const float margin = size * kCapMargin;
  std::vector<ShapedCaption> captions;
  std::vector<float> edges{0};  // Of each cap with its margins.
  for (const KeyCap& cap : caps) {
    const float caption = captions.emplace_back(ShapeCaption(cap.caption, style)).width;
    const float width = std::max(size * kCapHeight, caption + 2 * size * kCaptionPadding);
    edges.push_back(edges.back() + width + 2 * margin);
  }

  const float height = std::max(std::round(size * kCapHeight), 1.f);
  const float width = std::ceil(edges.back() - 2 * margin) + 1;
  Bitmap row(ToInt(width), ToInt(height), ColorFormat::A8);
  const float baseline = std::round((height + style.size * kCapitalHeight) / 2);
  for (size_t i = 0; i < caps.size(); ++i) {
    const float left = std::round(edges[i]);
    const float capWidth = std::round(edges[i + 1] - edges[i] - 2 * margin);
    FillCap(row, ToInt(left), ToInt(capWidth),
            caps[i].isRound ? height / 2 : std::max(size * kCapCorner, 0.5f));
    float pen = left + (capWidth - captions[i].width) / 2;
    for (const ShapedParagraph::Glyph& glyph : captions[i].letters.glyphs) {
      CutLetterOut(row, glyph.face->RenderGlyph(style.size, glyph.number), pen + glyph.xOffset,
                   baseline);
      pen += glyph.advance;
    }
  }
  // Leaves a clear pixel all round, for soft edges.
  const float top = std::round(size * kCapMiddle + height / 2);
  return {{edges.back(), margin - 1, top + 1, width + 2, height + 2},
          Cropped(row, {-1, -1, row.GetWidth() + 1, row.GetHeight() + 1})};
}

}  // namespace tuff
