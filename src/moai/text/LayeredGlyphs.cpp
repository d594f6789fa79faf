// Version 1 of the COLR table has a graph of paints for a glyph. Version 0, which FreeType reads,
// is the special case of one solid colour in each of a list of outlines.
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_COLOR_H

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <span>

#include "moai/images/BitmapOps.h"
#include "moai/text/ColorGlyphs.h"
#include "moai/text/FreeTypeFace.h"
#include "moai/text/GlyphCanvas.h"
#include "moai/text/LayerPaints.h"

namespace tuff {
namespace {

std::vector<Color> ReadFirstPalette(FT_Face face) {
  FT_Palette_Data palettes{};
  FT_Color* entries = nullptr;
  std::vector<Color> colors;
  if (FT_Palette_Data_Get(face, &palettes) != 0 || FT_Palette_Select(face, 0, &entries) != 0 ||
      !entries)
    return colors;
  colors.reserve(palettes.num_palette_entries);
  for (const FT_Color& entry : std::span(entries, palettes.num_palette_entries)) {
    colors.push_back(Color(entry.red, entry.green, entry.blue, 255) *
                     (static_cast<float>(entry.alpha) / (255 * 255)));
  }
  return colors;
}

// Searches the table's list of glyphs, which is sorted by their numbers.
std::optional<ColrRecord> FindRootPaint(ColrRecord table, uint32_t number) {
  constexpr size_t kGlyphListField = 14;
  if (table.GetUnsigned(0, 2) == 0 || table.GetUnsigned(kGlyphListField, 4) == 0)
    return std::nullopt;
  const ColrRecord list = table.Follow(kGlyphListField, 4);
  for (uint64_t begin = 0, end = list.GetUnsigned(0, 4); begin < end;) {
    const uint64_t middle = (begin + end) / 2;
    const uint64_t entry = 4 + middle * 6;
    const uint32_t found = list.GetUnsigned(entry, 2);
    if (found == number) return list.Follow(entry + 2, 4);
    if (found < number) {
      begin = middle + 1;
    } else {
      end = middle;
    }
  }
  return std::nullopt;
}

// The share of each of a canvas's pixels that may be painted.
struct LayerClip {
  static LayerClip Whole(const GlyphCanvas& canvas) {
    return {{0, 0, canvas.width, canvas.height}, {}};
  }

  size_t IndexOf(int64_t x, int64_t y) const {
    return static_cast<size_t>((y - box.yMin) * box.Width() + x - box.xMin);
  }
  uint32_t At(int64_t x, int64_t y) const {
    return coverage.empty() ? 255 : coverage[IndexOf(x, y)];
  }

  PixelRect box;
  std::vector<uint8_t> coverage;  // Empty if the box is wholly open.
};

// Goes through a glyph's graph of paints twice: with an empty canvas to find its ink, and to paint.
class LayerPainter {
 public:
  LayerPainter(FT_Face face, ColrRecord table)
      : mFace(face), mTable(table), mPalette(ReadFirstPalette(face)) {}

  struct Place {
    GlyphCanvas& canvas;
    const LayerClip& clip;
    Affine3D toPixels;
    int depth;
  };

  // Returns false if the glyph has no layers.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
  bool PaintGlyph(FT_UInt number, const Place& place) {
    if (const std::optional<ColrRecord> root = FindRootPaint(mTable, number)) {
      Paint(*root, place);
      return true;
    }
    FT_LayerIterator layers{};
    FT_UInt outline = 0;
    FT_UInt color = 0;
    bool hasLayers = false;
    while (FT_Get_Color_Glyph_Layer(mFace, number, &outline, &color, &layers)) {
      const LayerClip clip = ClipToOutline(outline, place);
      Fill(LayerFill(GetPaletteColor(mPalette, color)), {place.canvas, clip, place.toPixels, 0});
      hasLayers = true;
    }
    return hasLayers;
  }

  const std::optional<Rect>& GetInk() const { return mInk; }

 private:
  static constexpr int kMaxDepth = 64;
  // Work is counted in pixels. Real glyphs need a small part of this at the largest size.
  static constexpr int64_t kMaxWork = int64_t{1} << 28U;
  static constexpr int64_t kWorkOfPaint = 4096;
  static constexpr int64_t kWorkOfPoint = 64;

  void Spend(int64_t work) {
    mWork += work;
    if (mWork > kMaxWork) throw LayerMistake{"it has too many layers"};
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
  void Paint(ColrRecord paint, Place place) {
    Spend(kWorkOfPaint);
    if (++place.depth > kMaxDepth) throw LayerMistake{"its layers are nested too deeply"};
    const uint32_t format = paint.GetFormat();
    if (format < ColrRecord::kLayers || format > ColrRecord::kComposite)
      throw LayerMistake{"a layer is of an unknown kind"};

    if (format == ColrRecord::kLayers) {
      constexpr size_t kLayerListField = 18;
      const ColrRecord list = mTable.Follow(kLayerListField, 4);
      const uint64_t first = paint.GetUnsigned(2, 4);
      for (uint64_t index = first; index < first + paint.GetUnsigned(1, 1); ++index)
        Paint(list.Follow(4 + 4 * index, 4), place);
    } else if (format < ColrRecord::kOutline) {
      Fill(LayerFill(paint, mPalette), place);
    } else if (format == ColrRecord::kOutline) {
      const LayerClip clip = ClipToOutline(paint.GetUnsigned(4, 2), place);
      Paint(paint.GetChild(), {place.canvas, clip, place.toPixels, place.depth});
    } else if (format == ColrRecord::kColorGlyph) {
      PaintGlyph(paint.GetUnsigned(1, 2), place);
    } else if (format < ColrRecord::kComposite) {
      place.toPixels = place.toPixels * ReadLayerTransform(paint);
      Paint(paint.GetChild(), place);
    } else {
      Composite(paint, place);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
  void Composite(ColrRecord paint, const Place& place) {
    const auto mode = static_cast<LayerBlend>(paint.GetUnsigned(4, 1));
    if (mode > LayerBlend::Multiply)
      throw LayerMistake{"blending by hue, saturation, colour or luminosity is not supported"};
    // Counting the two canvases' bytes limits the memory too.
    Spend(static_cast<int64_t>(2 * place.canvas.pixels.size() * sizeof(Color)));
    GlyphCanvas source = place.canvas;
    std::fill(source.pixels.begin(), source.pixels.end(), Color(0));
    GlyphCanvas backdrop = source;
    const LayerClip open{place.clip.box, {}};
    Paint(paint.GetChild(), {source, open, place.toPixels, place.depth});
    Paint(paint.Follow(5, 3), {backdrop, open, place.toPixels, place.depth});
    PaintOver(place, [&](int x, int y) {
      return CompositeLayers(mode, source.At(x, y), backdrop.At(x, y));
    });
  }

  void Fill(const LayerFill& fill, const Place& place) {
    Spend(static_cast<int64_t>(fill.CountStops()) * kWorkOfPoint);
    const Affine3D& m = place.toPixels;
    const float area = m.x.x * m.y.y - m.x.y * m.y.x;
    if (area == 0) return;
    PaintOver(place, [&](int x, int y) {
      const Vec2 p = place.canvas.GetCenter(x, y) - Vec2(m.origin);
      return fill.GetColorAt(Vec2(p.x * m.y.y - p.y * m.y.x, p.y * m.x.x - p.x * m.x.y) / area);
    });
  }

  template <class ColorAt>
  void PaintOver(const Place& place, ColorAt colorAt) {
    const PixelRect& box = place.clip.box;
    if (box.IsEmpty()) return;
    Spend(box.Width() * box.Height());
    for (auto y = static_cast<int>(box.yMin); y < box.yMax; ++y) {
      for (auto x = static_cast<int>(box.xMin); x < box.xMax; ++x) {
        const uint32_t coverage = place.clip.At(x, y);
        if (coverage == 0) continue;
        const Color color = colorAt(x, y) * (static_cast<float>(coverage) / 255);
        place.canvas.At(x, y) = color + place.canvas.At(x, y) * (1 - color.a);
      }
    }
  }

  // Leaves the outline in the face's slot, in 64ths of a pixel, and returns its box in pixels.
  std::optional<Rect> LoadOutline(FT_UInt number, const Affine3D& toPixels) {
    constexpr float kFarthest = 1U << 20U;
    if (FT_Load_Glyph(mFace, number, FT_LOAD_NO_SCALE) != 0 ||
        mFace->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
      throw LayerMistake{"the outline of a layer is damaged"};
    }
    const FT_Outline& outline = mFace->glyph->outline;
    Spend(kWorkOfPaint + outline.n_points * kWorkOfPoint);
    std::optional<Rect> box;
    for (FT_Vector& point : std::span(outline.points, static_cast<size_t>(outline.n_points))) {
      const Vec2 pixel = toPixels.TransformPoint(Vec2(point.x, point.y));
      if (!(std::abs(pixel.x) + std::abs(pixel.y) < kFarthest))
        throw LayerMistake{"a layer is too large"};
      point = {std::lround(pixel.x * 64), std::lround(pixel.y * 64)};
      const Rect dot{pixel.x, pixel.y, pixel.x, pixel.y};
      if (!box) box = dot;
      box->Grow(dot);
    }
    return box;
  }

  LayerClip ClipToOutline(FT_UInt number, const Place& place) {
    const std::optional<Rect> ink = LoadOutline(number, place.toPixels);
    if (!ink) return {};
    if (!mInk) mInk = ink;
    mInk->Grow(*ink);

    const GlyphCanvas& canvas = place.canvas;
    const PixelRect around{ToInt(std::floor(ink->xMin)), -ToInt(std::ceil(ink->yMax)),
                           ToInt(std::ceil(ink->xMax)), -ToInt(std::floor(ink->yMin))};
    const PixelRect box = around.Moved(-canvas.left, canvas.top).Clipped(place.clip.box);
    if (box.IsEmpty()) return {};
    Spend(box.Width() * box.Height());
    LayerClip clip{box, std::vector<uint8_t>(static_cast<size_t>(box.Width() * box.Height()))};
    FillGlyphOutline(*mFace, static_cast<int>(canvas.left + box.xMin),
                     static_cast<int>(canvas.top - box.yMax), static_cast<int>(box.Width()),
                     clip.coverage);
    for (int64_t y = box.yMin; y < box.yMax && !place.clip.coverage.empty(); ++y) {
      for (int64_t x = box.xMin; x < box.xMax; ++x) {
        uint8_t& share = clip.coverage[clip.IndexOf(x, y)];
        share = static_cast<uint8_t>(share * place.clip.At(x, y) / 255);
      }
    }
    return clip;
  }

  FT_Face mFace;
  ColrRecord mTable;
  std::vector<Color> mPalette;
  std::optional<Rect> mInk;
  int64_t mWork = 0;
};

}  // namespace

ColorGlyph RenderLayeredGlyph(FT_FaceRec_& face, std::span<const uint8_t> table, float size,
                              uint32_t number) {
  if (table.empty() || !FT_IS_SCALABLE(&face)) return {std::nullopt};
  const float scale = size / static_cast<float>(std::max<int>(face.units_per_EM, 1));
  LayerPainter painter(&face, ColrRecord(table));
  GlyphCanvas canvas;
  const auto paint = [&] {
    const LayerClip whole = LayerClip::Whole(canvas);
    return painter.PaintGlyph(number, {canvas, whole, Affine3D::Scale({scale, scale, 1}), 0});
  };
  try {
    if (!paint()) return {std::nullopt};
    const std::optional<Rect> ink = painter.GetInk();
    if (!ink) return {RenderedGlyph()};
    if (const Status fits = GlyphCanvas::CheckSize(*ink); !fits) return fits.GetFailure();
    canvas = GlyphCanvas(*ink);
    paint();
  } catch (const LayerMistake& mistake) {
    return Failure{EINVAL, mistake.cause};
  }
  return {canvas.ToGlyph()};
}

}  // namespace tuff
