#pragma once

#include <algorithm>
#include <cmath>

namespace tuff {

// Few sizes serve all densities, so that a text that grows does not flood its font's cache.
struct GlyphResolution {
  GlyphResolution(float size, float density) {
    constexpr float kSmallest = 5;
    constexpr float kLargestExact = 128;
    constexpr float kCoarseStep = 32;
    constexpr float kLargest = 320;
    const float wanted = size * density;
    const bool isExact = wanted >= kSmallest && wanted <= kLargestExact;
    pixels = isExact ? std::round(wanted)
             : wanted > kSmallest
                 ? std::min(std::ceil(wanted / kCoarseStep) * kCoarseStep, kLargest)
                 : kSmallest;
    // Half a pixel of size is not seen, but a picture that is stretched by as much is blurred.
    unitsPerPixel = isExact ? 1 / density : size / pixels;
  }

  float pixels;
  float unitsPerPixel;
};

}  // namespace tuff
