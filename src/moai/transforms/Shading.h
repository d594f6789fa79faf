#pragma once

#include "moai/core/Math.h"

namespace tuff {

// What is done to a prop's pixels apart from multiplying them by its colour.
struct Shading {
  // Returns this shading followed by that of a parent or a layer.
  Shading Within(const Shading& outer) const {
    return {opacity * outer.opacity, Layered(overlay, outer.overlay)};
  }

  // Returns the one overlay that acts as the two do in turn.
  static uint32_t Layered(uint32_t under, uint32_t over) {
    if (under == 0 || over == 0) return under | over;
    const Color top = UnpackColor(over);
    return PackColor(UnpackColor(under) * (1 - top.a) + top);
  }

  bool operator==(const Shading&) const = default;

  float opacity = 1;
  // A premultiplied colour that is painted over the pixels, and keeps their alpha; see PackColor.
  // With no alpha of its own, it is simply added.
  uint32_t overlay = 0;
};

}  // namespace tuff
