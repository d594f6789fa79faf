#pragma once

#include <algorithm>

#include "moai/images/Bitmap.h"

// Drawing into bitmaps. Nothing blends. Shapes may reach any distance outside a bitmap, and cost
// only the pixels that exist. The source and the target may be the same bitmap.
namespace tuff {

// A rectangle that excludes its maximum edges. Its coordinates have 64 bits, so sums of a script's
// 32-bit ones cannot overflow.
struct PixelRect {
  int64_t xMin = 0;
  int64_t yMin = 0;
  int64_t xMax = 0;
  int64_t yMax = 0;

  static PixelRect Of(const Bitmap& bitmap) {
    return {0, 0, bitmap.GetWidth(), bitmap.GetHeight()};
  }

  int64_t Width() const { return xMax - xMin; }
  int64_t Height() const { return yMax - yMin; }
  bool IsEmpty() const { return xMax <= xMin || yMax <= yMin; }
  PixelRect Sorted() const {
    return {std::min(xMin, xMax), std::min(yMin, yMax), std::max(xMin, xMax), std::max(yMin, yMax)};
  }
  PixelRect Clipped(const PixelRect& to) const {
    return {std::max(xMin, to.xMin), std::max(yMin, to.yMin), std::min(xMax, to.xMax),
            std::min(yMax, to.yMax)};
  }
  PixelRect Moved(int64_t x, int64_t y) const { return {xMin + x, yMin + y, xMax + x, yMax + y}; }
};

enum class ImageFilter : uint32_t { Linear, Nearest };

TUFF_API void FillRect(Bitmap& target, const PixelRect& rect, uint32_t color);
TUFF_API void FillCircle(Bitmap& target, int32_t centerX, int32_t centerY, int32_t radius,
                         uint32_t color);

// Puts the top left of `from` at (x, y). Does nothing if the formats differ.
TUFF_API void CopyBits(Bitmap& target, const Bitmap& source, const PixelRect& from, int64_t x,
                       int64_t y);
// Scales and converts. An axis that is reversed in just one of the rectangles is mirrored.
TUFF_API void CopyRect(Bitmap& target, const Bitmap& source, const PixelRect& from,
                       const PixelRect& to, ImageFilter filter);

// Repeats the rectangle's border one pixel outwards, so that filtering does not reach a neighbour.
TUFF_API void BleedRect(Bitmap& target, const PixelRect& rect);
TUFF_API void ConvertToGrayScale(Bitmap& target);

// Where `window` reaches outside the source, the result is zero.
TUFF_API Bitmap Cropped(const Bitmap& source, const PixelRect& window);
TUFF_API Bitmap Resized(const Bitmap& source, int64_t width, int64_t height, ImageFilter filter);

// Whether the sizes are equal and the colour histograms nearly so. Positions do not count.
TUFF_API bool HaveSimilarColors(const Bitmap& first, const Bitmap& second);

}  // namespace tuff
