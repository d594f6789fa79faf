#include "moai/text/TextPainter.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "moai/core/Simd.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAITextureBase.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"
#include "moai/text/TextEffects.h"

namespace tuff {
namespace {

// Chooses the shader and the blending for each kind of ink, and restores them at the end.
class InkSwitch {
 public:
  explicit InkSwitch(const GlyphBrush& brush) : mBrush(brush) {}
  InkSwitch(const InkSwitch&) = delete;
  InkSwitch& operator=(const InkSwitch&) = delete;
  ~InkSwitch() { ShowColors(false); }

  // The halos of a coloured font are white pictures, so that they share its draw call.
  void Select(GlyphInk ink) {
    mInk = ink;
    const bool isOwnSilhouette = mBrush.silhouette && mBrush.halos.empty();
    ShowColors(ink != GlyphInk::Mask && !isOwnSilhouette &&
               (mBrush.isLabel || ink != GlyphInk::Painted));
  }

  // Returns the pen's colour for glyphs whose own colour, before the tint, is `own`.
  [[gnu::always_inline]] Color Mix(Float4 own) const {
    const auto premultiplied = [](Float4 color) {
      return color * Float4{color[3], color[3], color[3], 1};
    };
    Float4 tint = ToFloat4(mBrush.tint);
    if (mBrush.silhouette) {
      own = ToFloat4(*mBrush.silhouette) * Float4{1, 1, 1, own[3]};
      const float grey = mBrush.isLabel ? tint[3] : 1;
      tint = Float4{grey, grey, grey, tint[3]};
    }
    Float4 color = (mBrush.isLabel ? premultiplied(own) : own) * tint;
    if (mShowsColors && mInk == GlyphInk::Picture) return Color(color[3]);
    if (mShowsColors && !mBrush.isLabel) color = premultiplied(color);
    return {color[0], color[1], color[2], color[3]};
  }

 private:
  void ShowColors(bool shows) {
    if (std::exchange(mShowsColors, shows) == shows) return;
    USDrawBuffer& buffer = USDrawBuffer::Get();
    const DrawingState& state = buffer.GetState();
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
  GlyphInk mInk = GlyphInk::Mask;
  bool mShowsColors = false;
};

Highlights::Stretch FindHighlight(const GlyphBrush& brush, uint32_t byte) {
  return brush.highlights ? brush.highlights->At(byte) : Highlights::Stretch{{}, INT64_MAX};
}

Float4 FindOwnColor(const TextLayout::Span& span, const Highlights::Stretch& highlight) {
  return ToFloat4(
      UnpackColor(highlight.color.value_or(span.color.value_or(span.style->GetColor()))));
}

Float4 ApplyPoseColor(const GlyphPose& pose, Float4 own) {
  if (pose.isPainted) own = Float4{pose.paint.r, pose.paint.g, pose.paint.b, own[3]};
  return own * Float4{1, 1, 1, pose.opacity};
}

// Returns the point from which a glyph's ink is measured.
Vec2 FindDrawnOrigin(const TextLayout::Glyph& glyph, const PixelGrid* grid) {
  const Vec2 corner(glyph.ink.xMin, glyph.ink.yMin);
  return grid ? grid->Snap(glyph.origin + corner) - corner : glyph.origin;
}

// Draws a run whose page is the buffer's texture. A halo is placed by its glyph, so the two snap
// alike.
void DrawGlyphRun(const TextLayout& layout, const GlyphBrush& brush, GlyphRun& run,
                  const InkSwitch& inks, Float4 own) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetPenColor(inks.Mix(own));
  const size_t first = run.source.first;
  const TextLayout::Glyph* glyphs = &layout.glyphs[first];
  const TextLayout::Glyph* pictures = brush.halos.empty() ? glyphs : &brush.halos[first];
  const Vec2 texel = 1.f / Vec2(run.source.pageSize);
  const Float4 texels{texel.x, texel.y, texel.x, texel.y};
  const auto findRect = [=, grid = brush.grid](size_t index) {
    const Vec2 origin = FindDrawnOrigin(glyphs[index], grid);
    return LoadFloats(&pictures[index].ink) + Float4{origin.x, origin.y, origin.x, origin.y};
  };

  if (!brush.poses.empty() && layout.spans[glyphs->span].effectUse != 0) {
    return buffer.WriteQuads(run.count, [&](QuadWriter& writer, size_t index) {
      const GlyphPose& pose = brush.poses[first + index];
      const Float4 rect = findRect(index);
      const Float4 uvs = LoadFloats(&pictures[index].source) * texels;
      writer.Write(
          TexturedQuad::Of({rect[0], rect[1], rect[2], rect[3]}, {uvs[0], uvs[1], uvs[2], uvs[3]}),
          pose.xAxis, pose.GetYAxis(), pose.origin,
          buffer.Tint(inks.Mix(ApplyPoseColor(pose, own))));
    });
  }
  const auto write = [=, color = buffer.GetVertexColor()](QuadWriter& writer, size_t index) {
    writer.WriteRect(findRect(index), LoadFloats(&pictures[index].source) * texels, color);
  };
  if (brush.mayKeepQuads) return buffer.WriteKeptQuads(run.quads, run.count, write);
  buffer.WriteQuads(run.count, write);
}

uint32_t FindShownIndex(const TextIcon& icon) {
  double length = 0;
  for (const TextIcon::Step& step : icon.steps) length += step.seconds;
  double time = length > 0 ? std::fmod(TextEffects::Get().GetTime(), length) : 0;
  for (const TextIcon::Step& step : icon.steps) {
    time -= step.seconds;
    if (time < 0) return step.index;
  }
  return icon.steps.front().index;
}

}  // namespace

void DrawGlyphs(const TextLayout& layout, const GlyphBrush& brush) {
  const size_t limit = std::min(brush.count, layout.glyphs.size());
  if (!DrawBudget::Spend(limit)) return;
  const auto pictures = brush.halos.empty() ? std::span(layout.glyphs) : brush.halos;
  InkSwitch inks(brush);
  for (size_t done = 0, number = 0; done < limit; ++number) {
    const auto left = pictures.first(limit).subspan(done);
    const TextLayout::Glyph& first = left.front();
    const Highlights::Stretch highlight = FindHighlight(brush, first.byte);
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
    if (source.pageSize.x != 0 && source.pageSize.y != 0) {
      inks.Select(font->GetInk(first.page));
      USDrawBuffer::Get().SetTexture(page);
      DrawGlyphRun(layout, brush, run, inks, FindOwnColor(span, highlight));
    }
    done += run.count;
  }
}

void DrawIcons(const TextLayout& layout, const GlyphBrush& brush) {
  if (!layout.rich || !DrawBudget::Spend(layout.rich->pictures.size())) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const Affine3D world = buffer.GetState().world;
  InkSwitch inks(brush);
  for (const RichText::Picture& picture : layout.rich->pictures) {
    const size_t index = layout.FindGlyphFrom(static_cast<int64_t>(picture.begin));
    if (index >= std::min(brush.count, layout.glyphs.size())) break;
    const TextLayout::Glyph& glyph = layout.glyphs[index];
    MOAIDeck* deck = picture.icon ? picture.icon->deck.Get() : nullptr;
    if (!deck || glyph.byte != picture.begin) continue;

    const GlyphPose pose = brush.poses.empty() ? GlyphPose() : brush.poses[index];
    const Float4 own = FindOwnColor(layout.spans[glyph.span], FindHighlight(brush, glyph.byte));
    inks.Select(GlyphInk::Picture);
    buffer.SetPenColor(inks.Mix(ApplyPoseColor(pose, own)));
    buffer.SetTexture(deck->GetTexture());
    buffer.SetWorld(world *
                    Affine3D{{pose.xAxis, 0}, {pose.GetYAxis(), 0}, {0, 0, 1}, {pose.origin, 0}});
    // A deck's y runs upwards, and the layout's downwards.
    const Rect& frame = picture.icon->frame;
    const Vec2 scale = Vec2(1, -1) * (glyph.ink.Height() / frame.Height());
    const Vec2 corner = FindDrawnOrigin(glyph, brush.grid) + Vec2(glyph.ink.xMin, glyph.ink.yMin);
    deck->DrawIndex(FindShownIndex(*picture.icon), nullptr,
                    Vec3(corner - scale * Vec2(frame.xMin, frame.yMax), 0), scale);
  }
  buffer.SetWorld(world);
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
