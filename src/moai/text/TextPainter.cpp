#include "moai/text/TextPainter.h"

#include <utility>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"

namespace tuff {
namespace {

// `place` gives the point from which a glyph's ink is measured.
template <class Place>
void DrawFromPage(std::span<const TextLayout::Glyph> glyphs, MOAITextureBase& page,
                  const Color& color, GlyphRun& run, Place place) {
  const glm::ivec2 size = run.source.pageSize;
  if (size.x == 0 || size.y == 0) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetTexture(&page);
  buffer.SetPenColor(color);
  const uint32_t vertexColor = buffer.GetVertexColor();
  const Vec2 texel = 1.f / Vec2(size);
  buffer.WriteKeptQuads(run.quads, glyphs.size(), [=](QuadWriter& writer, size_t index) {
    const TextLayout::Glyph& glyph = glyphs[index];
    const Vec2 origin = place(glyph);
    writer.WriteRect(LoadFloats(&glyph.ink) + Float4{origin.x, origin.y, origin.x, origin.y},
                     LoadFloats(&glyph.source) * Float4{texel.x, texel.y, texel.x, texel.y},
                     vertexColor);
  });
}

// Chooses the shader and the blending for each kind of ink, and restores them at the end.
class InkSwitch {
 public:
  explicit InkSwitch(const GlyphBrush& brush) : mBrush(brush) {}
  InkSwitch(const InkSwitch&) = delete;
  InkSwitch& operator=(const InkSwitch&) = delete;
  ~InkSwitch() { ShowColors(false); }

  // Returns the pen's colour for glyphs whose own colour, before the tint, is `own`.
  Color Select(GlyphInk ink, const Color& own) {
    const Color color = (mBrush.isLabel ? Premultiplied(own) : own) * mBrush.tint;
    const bool isSilhouette = !mBrush.highlights;
    ShowColors(!isSilhouette && ink != GlyphInk::Mask &&
               (mBrush.isLabel || ink != GlyphInk::Painted));
    if (!mShowsColors) return color;
    if (ink == GlyphInk::Picture) return Color(color.a);
    return mBrush.isLabel ? color : Premultiplied(color);
  }

 private:
  void ShowColors(bool shows) {
    if (std::exchange(mShowsColors, shows) == shows) return;
    USDrawBuffer& buffer = USDrawBuffer::Get();
    const DrawState& state = buffer.GetState();
    if (shows) mMaskState = state.renderState;
    // The pages' colours are premultiplied, unlike what a text box's own shader gives.
    RenderState blending = mMaskState;
    if (shows && !state.shader && blending.sourceFactor == BlendFactor::SrcAlpha)
      blending.sourceFactor = BlendFactor::One;
    buffer.SetRenderState(blending);
    const ShaderPreset forMasks = mBrush.isLabel ? ShaderPreset::Label : ShaderPreset::Font;
    buffer.SetShader(state.shader, shows ? ShaderPreset::Deck2D : forMasks);
  }

  const GlyphBrush& mBrush;
  RenderState mMaskState;
  bool mShowsColors = false;
};

}  // namespace

void DrawGlyphs(const TextLayout& layout, const GlyphBrush& brush) {
  const size_t limit = std::min(brush.count, layout.glyphs.size());
  if (!DrawBudget::Spend(limit)) return;
  InkSwitch inks(brush);
  for (size_t done = 0, number = 0; done < limit; ++number) {
    const auto left = std::span(layout.glyphs).first(limit).subspan(done);
    const TextLayout::Glyph& first = left.front();
    const Highlights::Stretch highlight = brush.highlights
                                              ? brush.highlights->At(first.byte)
                                              : Highlights::Stretch{UINT32_MAX, INT64_MAX};
    const TextLayout::Span& span = layout.spans[first.span];
    const MOAIFont* font = span.font;
    MOAITextureBase* page = font ? font->GetPage(first.page) : nullptr;
    GlyphRun& run =
        number < brush.runs->size() ? (*brush.runs)[number] : brush.runs->emplace_back();
    const GlyphRun::Source source{layout.version, done, limit, highlight.end,
                                  page ? page->GetSize() : glm::ivec2(0)};
    if (run.source != source) {
      const auto end = std::find_if(left.begin(), left.end(), [&](const TextLayout::Glyph& glyph) {
        return glyph.span != first.span || glyph.page != first.page || glyph.byte >= highlight.end;
      });
      run = {source, static_cast<size_t>(end - left.begin()), {}};
    }
    if (page) {
      const Color own =
          UnpackColor(highlight.color.value_or(span.color.value_or(span.style->GetColor())));
      const Color color = inks.Select(font->GetInk(first.page), own);
      const auto draw = [&](auto place) {
        DrawFromPage(left.first(run.count), *page, color, run, place);
      };
      if (const PixelGrid* grid = brush.grid) {
        draw([grid](const TextLayout::Glyph& glyph) {
          const Vec2 corner(glyph.ink.xMin, glyph.ink.yMin);
          return grid->Snap(glyph.origin + corner) - corner;
        });
      } else {
        draw([](const TextLayout::Glyph& glyph) { return glyph.origin; });
      }
    }
    done += run.count;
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
