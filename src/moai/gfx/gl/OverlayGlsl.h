#pragma once

#include <string_view>

namespace tuff {

// Applies a Shading's overlay to a premultiplied pixel. Added colour stops at the pixel's alpha, or
// soft edges would glow.
constexpr std::string_view kOverlayGlsl = R"(
vec4 tuff_Overlaid(vec4 tuff_pixel, vec4 tuff_paint) {
  vec3 tuff_sum = tuff_pixel.rgb * (1.0 - tuff_paint.a) + tuff_paint.rgb * tuff_pixel.a;
  return vec4(min(tuff_sum, max(tuff_pixel.rgb, tuff_pixel.a)), tuff_pixel.a);
}
)";

}  // namespace tuff
