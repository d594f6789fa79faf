#include "moai/text/TextPainter.h"

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"
#include "uslua/USPrefetch.h"

namespace tuff {
namespace {

// The prefetch distance. Text boxes made together have their glyphs together in memory, and are
// mostly drawn in that order. Without the prefetch, the `labelstill` benchmark is 7% slower.
constexpr size_t kBytesOfGlyphsAhead = 4096;

// `place` gives the point from which a glyph's ink is measured.
template <class Place>
void DrawFromPage(std::span<const TextLayout::Glyph> glyphs, MOAITextureBase& page,
                  const Color& color, Place place) {
  const glm::ivec2 size = page.GetSize();
  if (size.x == 0 || size.y == 0) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetTexture(&page);
  buffer.SetPenColor(color);
  const uint32_t vertexColor = buffer.GetVertexColor();
  const Vec2 texel = 1.f / Vec2(size);
  buffer.WriteQuads(glyphs.size(), [=](QuadWriter& writer, size_t index) {
    const TextLayout::Glyph& glyph = glyphs[index];
    USPrefetch(reinterpret_cast<uintptr_t>(&glyph) + kBytesOfGlyphsAhead, 1);
    const Vec2 origin = place(glyph);
    writer.WriteRect(LoadFloats(&glyph.ink) + Float4{origin.x, origin.y, origin.x, origin.y},
                     LoadFloats(&glyph.source) * Float4{texel.x, texel.y, texel.x, texel.y},
                     vertexColor);
  });
}

}  // namespace

void DrawGlyphs(const TextLayout& layout, const GlyphBrush& brush) {
  std::span<const TextLayout::Glyph> left(layout.glyphs.data(),
                                          std::min(brush.count, layout.glyphs.size()));
  if (!DrawBudget::Spend(left.size())) return;
  while (!left.empty()) {
    const TextLayout::Glyph& first = left.front();
    const Highlights::Stretch highlight = brush.highlights
                                              ? brush.highlights->At(first.byte)
                                              : Highlights::Stretch{UINT32_MAX, INT64_MAX};
    const auto end = std::find_if(left.begin(), left.end(), [&](const TextLayout::Glyph& glyph) {
      return glyph.span != first.span || glyph.page != first.page || glyph.byte >= highlight.end;
    });
    const TextLayout::Span& span = layout.spans[first.span];
    const MOAIFont* font = span.font;
    if (MOAITextureBase* page = font ? font->GetPage(first.page) : nullptr) {
      const Color own =
          UnpackColor(highlight.color.value_or(span.color.value_or(span.style->GetColor())));
      const Color color = (brush.isLabel ? Premultiplied(own) : own) * brush.tint;
      if (brush.isLabel) {
        USDrawBuffer& buffer = USDrawBuffer::Get();
        const bool showsColors = brush.highlights && font->HasColors(first.page);
        buffer.SetShader(buffer.GetState().shader,
                         showsColors ? ShaderPreset::Deck2D : ShaderPreset::Label);
      }
      const auto draw = [&](auto place) { DrawFromPage({left.begin(), end}, *page, color, place); };
      if (const PixelGrid* grid = brush.grid) {
        draw([grid](const TextLayout::Glyph& glyph) {
          const Vec2 corner(glyph.ink.xMin, glyph.ink.yMin);
          return grid->Snap(glyph.origin + corner) - corner;
        });
      } else {
        draw([](const TextLayout::Glyph& glyph) { return glyph.origin; });
      }
    }
    left = {end, left.end()};
  }
}

void DrawTextDebugLines(const TextLayout& layout, const Rect& frame, const Affine3D& world) {
  const auto bind = [&](MOAIDebugLines::Style style) {
    if (!MOAIDebugLines::Get().Bind(style)) return false;
    USDrawBuffer::Get().SetWorld(world);
    return true;
  };
  if (bind(MOAIDebugLines::TEXT_BOX)) shapes::DrawRect(frame);
  if (bind(MOAIDebugLines::TEXT_BOX_BASELINES)) {
    for (const TextLayout::Line& line : layout.lines) {
      const float y = line.rect.yMin + line.ascent;
      shapes::DrawLine(Vec2(line.rect.xMin, y), Vec2(line.rect.xMax, y));
    }
  }
  if (bind(MOAIDebugLines::TEXT_BOX_LAYOUT)) {
    for (const TextLayout::Line& line : layout.lines) shapes::DrawRect(line.rect);
  }
}

}  // namespace tuff
