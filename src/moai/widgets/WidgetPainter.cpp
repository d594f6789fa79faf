#include "moai/widgets/WidgetPainter.h"

#include <glm/common.hpp>

#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"
#include "moai/text/TextPainter.h"
#include "moai/widgets/Caption.h"
#include "moai/widgets/CornerAtlas.h"
#include "moai/widgets/Interfaces.h"
#include "moai/widgets/MOAIWidget.h"

namespace tuff {

// What painters reuse from frame to frame. A script may draw one interface inside another, so each
// painter has the end of the list of texts.
struct WidgetPainter::Shared : Service<Shared> {
  struct Text {
    Caption* caption;
    Affine3D world;
    std::optional<Rect> scissor;
    Color color;
    Shading shading;
    float width;
    TextAlignment side;
  };

  std::vector<Text> texts;
  std::vector<GlyphRun> runs;
  Highlights noHighlights;
  PixelGrid grid{};
};

WidgetPainter::WidgetPainter(float opacity)
    : mShared(Shared::Get()), mFirstText(mShared.texts.size()), mOpacity(opacity) {}

WidgetPainter::~WidgetPainter() { mShared.texts.resize(mFirstText); }

void WidgetPainter::Enter(const MOAIWidget& widget) {
  mWorld = widget.GetDrawnMtx() * widget.GetOwnToModel();
  mTint = widget.GetFinalColor() * mOpacity;
  mShading = widget.GetShading();
  mIsRightToLeft = widget.IsRightToLeft();
  Resume();
}

void WidgetPainter::Resume() {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetRenderState({});
  buffer.SetShader(ShaderPreset::Deck2D);
  buffer.SetUVTransform(std::nullopt);
  buffer.SetShading(mShading);
  buffer.SetScissor(mScissor);
  buffer.SetWorld(mWorld);
  mShared.grid = PixelGrid::OfDrawBuffer();
}

void WidgetPainter::Finish() {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetRenderState({});
  buffer.SetShader(ShaderPreset::Label);
  for (size_t next = mFirstText; next < mShared.texts.size(); ++next) {
    const Shared::Text& text = mShared.texts[next];
    buffer.SetShading(text.shading);
    buffer.SetScissor(text.scissor);
    buffer.SetWorld(text.world);
    const PixelGrid grid = PixelGrid::OfDrawBuffer();
    if (!text.caption->IsCurrent()) Interfaces::Get().RestyleAll();
    // Runs that are not kept are not stored on the GPU, where each would need its own draw call.
    mShared.runs.clear();
    GlyphBrush brush{&mShared.runs, SIZE_MAX, &mShared.noHighlights, text.color, true};
    if (grid.isUpright) brush.grid = &grid;
    DrawGlyphs(text.caption->AffirmLayout(text.width, text.side, grid.density), brush);
  }
  mShared.texts.resize(mFirstText);
  Resume();
}

void WidgetPainter::DrawCaption(Caption& caption, const Rect& rect, WidgetAlign align,
                                const Color& color, bool wraps) {
  if (caption.GetText().empty()) return;
  const bool isRight = (align == WidgetAlign::End) != mIsRightToLeft;
  const TextAlignment side = align == WidgetAlign::Center ? TextAlignment::Center
                             : isRight                    ? TextAlignment::Right
                                                          : TextAlignment::Left;
  Vec2 anchor = rect.Center();
  if (side != TextAlignment::Center) anchor.x = isRight ? rect.xMax : rect.xMin;
  mShared.texts.push_back({&caption, mWorld * Affine3D::Translation(Vec3(anchor, 0)), mScissor,
                           color * mTint, mShading, wraps ? rect.Width() : kEndlessLength, side});
}

void WidgetPainter::DrawLine(Caption& caption, const Rect& rect, const Color& color) {
  if (caption.Measure().x <= rect.Width() * 1.001f)
    return DrawCaption(caption, rect, WidgetAlign::Center, color, false);
  const Clip clip(*this, rect);
  DrawCaption(caption, rect, WidgetAlign::Start, color, false);
}

Rect WidgetPainter::SnapToPixels(const Rect& rect) const {
  if (!mShared.grid.isUpright) return rect;
  const Vec2 low = mShared.grid.Snap({rect.xMin, rect.yMin});
  const Vec2 high = mShared.grid.Snap({rect.xMax, rect.yMax});
  return {low.x, low.y, high.x, high.y};
}

void WidgetPainter::FillBox(const Rect& rect, const Color& color, float radius) {
  DrawRoundedBox(rect, color, radius, kEndlessLength);
}

void WidgetPainter::StrokeBox(const Rect& rect, const Color& color, float radius, float width) {
  if (width > 0) DrawRoundedBox(rect, color, radius, width);
}

void WidgetPainter::DrawRoundedBox(const Rect& rect, const Color& color, float radius,
                                   float width) {
  const float density = mShared.grid.density;
  if (color == Color(0) || !std::isnormal(density)) return;
  const Rect box = SnapToPixels(rect);
  if (!(box.xMin < box.xMax && box.yMin < box.yMax)) return;
  // These three are in whole pixels. The addition forgives the rounding of the snapped edges.
  const float half = std::floor(std::min(box.Width(), box.Height()) * density / 2 + 0.01f);
  const float cornerPixels = std::min(std::round(radius * density), half);
  const float linePixels = std::max(std::round(width * density), 1.f);
  const bool isFilled = linePixels >= half;
  const float corner = cornerPixels / density;
  const float line = linePixels / density;

  USDrawBuffer& buffer = USDrawBuffer::Get();
  CornerAtlas& atlas = CornerAtlas::Get();
  Rect cornerUVs;
  if (cornerPixels >= 1) {
    const float made = std::min<float>(cornerPixels, CornerAtlas::kLargestRadius);
    const float thickness = isFilled ? made : std::min(linePixels * made / cornerPixels, made);
    cornerUVs = atlas.AffirmCorner(ToInt(made), std::max(ToInt(thickness), 1));
  }
  buffer.SetTexture(&atlas.GetTexture());
  buffer.SetPenColor(color * mTint);
  const auto fill = [&](float xMin, float yMin, float xMax, float yMax) {
    if (xMin < xMax && yMin < yMax)
      buffer.DrawQuad(TexturedQuad::Of({xMin, yMin, xMax, yMax}, CornerAtlas::GetSolid()));
  };
  const Rect inner{box.xMin + corner, box.yMin + corner, box.xMax - corner, box.yMax - corner};
  if (cornerPixels >= 1) {
    for (const auto& [x0, x1] :
         {std::pair(box.xMin, inner.xMin), std::pair(box.xMax, inner.xMax)}) {
      buffer.DrawQuad(TexturedQuad::Of({x0, box.yMin, x1, inner.yMin}, cornerUVs));
      buffer.DrawQuad(TexturedQuad::Of({x0, box.yMax, x1, inner.yMax}, cornerUVs));
    }
  }
  const float cap = isFilled ? corner : std::min(line, corner);
  fill(inner.xMin, box.yMin, inner.xMax, box.yMin + cap);
  fill(inner.xMin, box.yMax - cap, inner.xMax, box.yMax);
  if (isFilled) return fill(box.xMin, inner.yMin, box.xMax, inner.yMax);
  // A line that is wider than the corners goes on below them.
  const float band = std::max(line, corner);
  fill(box.xMin, inner.yMin, box.xMax, box.yMin + band);
  fill(box.xMin, box.yMax - band, box.xMax, inner.yMax);
  fill(box.xMin, box.yMin + band, box.xMin + line, box.yMax - band);
  fill(box.xMax - line, box.yMin + band, box.xMax, box.yMax - band);
}

void WidgetPainter::DrawStretched(const WidgetPicture& picture, const Rect& rect,
                                  const Color& color) {
  const Rect bounds = picture.deck->GetIndexBounds(picture.index, nullptr).GetRect().Sorted();
  if (bounds.Width() == 0 || bounds.Height() == 0) return;
  if (!picture.deck->BindWithOverrides(nullptr, nullptr)) return;
  const Vec2 scale(rect.Width() / bounds.Width(), -rect.Height() / bounds.Height());
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetPenColor(color * mTint);
  picture.deck->DrawIndex(picture.index, nullptr, Vec3(rect.Center() - bounds.Center() * scale, 0),
                          scale);
  buffer.SetShader(ShaderPreset::Deck2D);
}

void WidgetPainter::DrawPicture(const WidgetPicture& picture, const Rect& rect,
                                const Color& color) {
  if (!picture) return;
  const Vec2 size = picture.GetSize();
  if (size.x == 0 || size.y == 0) return;
  const Vec2 half = size * std::min(rect.Width() / size.x, rect.Height() / size.y) / 2.f;
  const Vec2 center = rect.Center();
  DrawStretched(
      picture,
      SnapToPixels({center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y}),
      color);
}

void WidgetPainter::DrawNinePatch(const WidgetStyle& style, const WidgetLook& look,
                                  const Rect& rect, float textSize) {
  MOAIDeck& deck = *look.image.deck;
  const DeckQuad* item = deck.FindQuad(look.image.index);
  const Vec2 size = look.image.GetSize();
  if (!item || size.x == 0 || size.y == 0)
    return DrawStretched(look.image, SnapToPixels(rect), look.color);
  const auto& [top, right, bottom, left] = style.border;
  const Vec2 before(left.amount, top.amount);
  const Vec2 after(right.amount, bottom.amount);
  // The edges shrink if there is no room for them.
  const Vec2 most = Vec2(rect.Width(), rect.Height()) / glm::max(before + after, Vec2(1));
  const float scale = std::min({style.imageScale.In(textSize), most.x, most.y});
  const Rect outer = SnapToPixels(rect);
  const Rect inner = SnapToPixels({outer.xMin + before.x * scale, outer.yMin + before.y * scale,
                                   outer.xMax - after.x * scale, outer.yMax - after.y * scale});
  const std::array<Vec2, 4> places{{{outer.xMin, outer.yMin},
                                    {inner.xMin, inner.yMin},
                                    {inner.xMax, inner.yMax},
                                    {outer.xMax, outer.yMax}}};
  const std::array<Vec2, 4> shares{Vec2(0), glm::min(before / size, 1.f),
                                   glm::max(1.f - after / size, 0.f), Vec2(1)};
  // A frame may lie turned in its atlas.
  const TexturedQuad::Corners uvs = item->quad.uvs;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetTexture(deck.GetTexture());
  buffer.SetPenColor(look.color * mTint);
  for (size_t row = 0; row < 3; ++row) {
    for (size_t column = 0; column < 3; ++column) {
      const auto cell = [&](const std::array<Vec2, 4>& lines) {
        return Rect{lines[column].x, lines[row].y, lines[column + 1].x, lines[row + 1].y};
      };
      if (cell(places).Width() == 0 || cell(places).Height() == 0) continue;
      TexturedQuad quad = TexturedQuad::Of(cell(places), cell(shares));
      for (Vec2& uv : quad.uvs) uv = uvs[0] + (uvs[1] - uvs[0]) * uv.x + (uvs[3] - uvs[0]) * uv.y;
      buffer.DrawQuad(quad);
    }
  }
}

void WidgetPainter::DrawLook(const WidgetStyle& style, const WidgetLook& look, const Rect& rect,
                             float textSize) {
  const float radius = style.radius.In(textSize);
  if (look.image) {
    DrawNinePatch(style, look, rect, textSize);
  } else {
    FillBox(rect, look.color, radius);
  }
  StrokeBox(rect, look.outline, radius, style.outlineWidth.In(textSize));
}

WidgetPainter::Clip::Clip(WidgetPainter& painter, const Rect& rect)
    : mPainter(painter), mOuter(painter.mScissor) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const Rect& viewport = buffer.GetState().viewport;
  std::optional<Rect> pixels;
  for (const Vec2 corner : TexturedQuad::CornersOf(rect)) {
    const Float4 clip = buffer.GetModelToClip().TransformPoint(Vec3(corner, 0));
    const Vec2 share = Vec2(clip[0], -clip[1]) / (2 * clip[3]) + 0.5f;
    const Vec2 pixel = glm::round(Vec2(viewport.xMin, viewport.yMin) +
                                  share * Vec2(viewport.Width(), viewport.Height()));
    if (!pixels) pixels = Rect::Around(pixel);
    pixels->Grow(pixel);
  }
  painter.mScissor = mOuter ? pixels->Clipped(*mOuter) : *pixels;
  buffer.SetScissor(painter.mScissor);
}

WidgetPainter::Clip::~Clip() {
  mPainter.mScissor = mOuter;
  USDrawBuffer::Get().SetScissor(mOuter);
}

}  // namespace tuff
