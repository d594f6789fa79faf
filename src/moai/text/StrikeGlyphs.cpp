// A strike is a font's pictures for one size. Emoji fonts have few, and large ones. HarfBuzz finds
// their PNG files, since not every build of FreeType can decode those.
#include <hb-ot.h>
#include <hb.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <memory>
#include <string_view>

#include "moai/images/ImageCodecs.h"
#include "moai/text/ColorGlyphs.h"
#include "moai/text/GlyphCanvas.h"

namespace tuff {
namespace {

using BlobPtr = std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)>;

BlobPtr FindStrikePng(hb_font_t& font, uint32_t number) {
  return {hb_ot_color_glyph_reference_png(&font, number),
          [](hb_blob_t* blob) { hb_blob_destroy(blob); }};
}

// Returns the mean of an RGBA picture over a rectangle of its own pixels. Outside it is clear.
Color AverageOver(const Bitmap& picture, Vec2 from, Vec2 to) {
  const auto overlap = [](int pixel, float begin, float end) {
    return std::min(end, static_cast<float>(pixel + 1)) -
           std::max(begin, static_cast<float>(pixel));
  };
  const int right = std::min(ToInt(std::ceil(to.x)), picture.GetWidth());
  const int bottom = std::min(ToInt(std::ceil(to.y)), picture.GetHeight());
  Color sum(0);
  for (int y = std::max(ToInt(from.y), 0); y < bottom; ++y) {
    for (int x = std::max(ToInt(from.x), 0); x < right; ++x) {
      const uint8_t* rgba = picture.GetAddress(x, y);
      sum += Color(rgba[0], rgba[1], rgba[2], rgba[3]) *
             (overlap(x, from.x, to.x) * overlap(y, from.y, to.y));
    }
  }
  return sum / (255 * (to.x - from.x) * (to.y - from.y));
}

RenderedGlyph StretchOverInk(const Bitmap& picture, const Rect& ink) {
  GlyphCanvas canvas(ink);
  const Vec2 step(static_cast<float>(picture.GetWidth()) / ink.Width(),
                  static_cast<float>(picture.GetHeight()) / ink.Height());
  // A window of one source pixel, which is the least, interpolates linearly.
  const Vec2 reach = Vec2(std::max(step.x, 1.f), std::max(step.y, 1.f)) / 2.f;
  for (int y = 1; y < canvas.height - 1; ++y) {
    for (int x = 1; x < canvas.width - 1; ++x) {
      const Vec2 center = (canvas.GetCenter(x, y) - Vec2(ink.xMin, ink.yMax)) * Vec2(1, -1) * step;
      canvas.At(x, y) = AverageOver(picture, center - reach, center + reach);
    }
  }
  return canvas.ToGlyph();
}

}  // namespace

bool HasStrikeGlyphs(hb_font_t& font) {
  const uint32_t count = hb_face_get_glyph_count(hb_font_get_face(&font));
  for (uint32_t number = 0; number < count; ++number) {
    if (hb_blob_get_length(FindStrikePng(font, number).get()) > 0) return true;
  }
  return false;
}

ColorGlyph RenderStrikeGlyph(hb_font_t& font, float size, uint32_t number) {
  // This selects the smallest strike that need not be enlarged, or else the largest.
  const auto pixels = static_cast<unsigned>(std::max(ToInt(std::ceil(size)), 1));
  hb_font_set_ppem(&font, pixels, pixels);
  const BlobPtr png = FindStrikePng(font, number);
  unsigned length = 0;
  const char* bytes = hb_blob_get_data(png.get(), &length);
  hb_glyph_extents_t box{};
  const bool isMeasured = length > 0 && hb_font_get_glyph_extents(&font, number, &box) != 0;
  hb_font_set_ppem(&font, 0, 0);  // Shaping is the same at every size.
  if (length == 0) return {std::nullopt};
  if (!isMeasured) return Failure{ENOTSUP, "a picture without metrics of its own is not supported"};

  const float scale = size / ShapingFace::kUnitsPerEm;
  const Vec2 corner = Vec2(box.x_bearing, box.y_bearing) * scale;
  const Vec2 extent = Vec2(box.width, box.height) * scale;  // The height is negative.
  const Rect ink{corner.x, corner.y + extent.y, corner.x + extent.x, corner.y};
  if (const Status fits = GlyphCanvas::CheckSize(ink); !fits) return fits.GetFailure();
  const DecodedImage image =
      DecodeImage(std::string_view(bytes, length), Bitmap::kPremultiplyAlpha | Bitmap::kExactAlpha);
  if (!image.error.empty()) return Failure{EINVAL, image.error};
  if (ink.Width() <= 0 || ink.Height() <= 0) return {RenderedGlyph()};
  return {StretchOverInk(image.bitmap.Converted(ColorFormat::RGBA8888), ink)};
}

}  // namespace tuff
