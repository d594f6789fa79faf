#pragma once

#include "moai/images/BitmapOps.h"

namespace tuff {

// How a glyph is widened and then softened to make its outline or its shadow. Both are in pixels.
struct HaloShape {
  static constexpr float kLimit = 64;

  // Limits both, and rounds them so that a text that zooms needs few shapes.
  static HaloShape Near(float spread, float blur);
  // The pixels that the halo adds on each side.
  int GetMargin() const;

  bool operator==(const HaloShape&) const = default;

  float spread = 0;
  float blur = 0;  // As in CSS: twice the standard deviation.
};

// Returns the halo of the alpha in a rectangle of a page, as an A8 bitmap. If the page
// `showsItsPixels`, a glyph with hard edges gets an outline of whole pixels.
Bitmap MakeHalo(const Bitmap& page, const PixelRect& glyph, HaloShape shape, bool showsItsPixels);

}  // namespace tuff
