#include "moai/text/GlyphCanvas.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

namespace tuff {

Status GlyphCanvas::CheckSize(const Rect& ink) {
  constexpr float kFarthest = 1U << 20U;
  constexpr float kLongest = kMaxGlyphSide - 4;  // Both ends are rounded, and have a clear pixel.
  if (ink.Width() <= kLongest && ink.Height() <= kLongest && std::abs(ink.xMin) < kFarthest &&
      std::abs(ink.yMin) < kFarthest) {
    return {};
  }
  return Failure{ERANGE, fmt::format("it would exceed {} pixels", kMaxGlyphSide)};
}

GlyphCanvas::GlyphCanvas(const Rect& ink)
    : left(static_cast<int>(std::floor(ink.xMin)) - 1),
      top(static_cast<int>(std::ceil(ink.yMax)) + 1),
      width(static_cast<int>(std::ceil(ink.xMax)) + 1 - left),
      height(top - static_cast<int>(std::floor(ink.yMin)) + 1),
      pixels(static_cast<size_t>(width) * height, Color(0)) {}

RenderedGlyph GlyphCanvas::ToGlyph() const {
  RenderedGlyph glyph{{0, static_cast<float>(left), static_cast<float>(top),
                       static_cast<float>(width), static_cast<float>(height)},
                      Bitmap(width, height),
                      GlyphInk::Picture};
  uint8_t* byte = glyph.picture.GetData();
  for (const Color& pixel : pixels) {
    for (int channel = 0; channel < 4; ++channel)
      *byte++ = static_cast<uint8_t>(std::clamp(ToInt(pixel[channel] * 255 + 0.5f), 0, 255));
  }
  return glyph;
}

}  // namespace tuff
