#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "moai/content/AsepriteFile.h"

// The modes are those of the W3C's "Compositing and Blending", and three of arithmetic.
namespace tuff {
namespace {

using AsepriteBlend = AsepriteFile::Blend;

float HardLightOf(float below, float above) {
  return above <= 0.5f ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
}

float SoftLightOf(float below, float above) {
  if (above <= 0.5f) return below - (1 - 2 * above) * below * (1 - below);
  const float lighter = below <= 0.25f ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
  return below + (2 * above - 1) * (lighter - below);
}

float DivideUpToOne(float top, float bottom) {
  return top <= 0 ? 0 : top >= bottom ? 1 : top / bottom;
}

float MixChannel(float below, float above, AsepriteBlend mode) {
  using enum AsepriteFile::Blend;
  switch (mode) {
    case Multiply:
      return below * above;
    case Screen:
      return below + above - below * above;
    case Overlay:
      return HardLightOf(above, below);
    case Darken:
      return std::min(below, above);
    case Lighten:
      return std::max(below, above);
    case ColorDodge:
      return DivideUpToOne(below, 1 - above);
    case ColorBurn:
      return 1 - DivideUpToOne(1 - below, above);
    case HardLight:
      return HardLightOf(below, above);
    case SoftLight:
      return SoftLightOf(below, above);
    case Difference:
      return std::abs(below - above);
    case Exclusion:
      return below + above - 2 * below * above;
    case Addition:
      return std::min(below + above, 1.f);
    case Subtract:
      return std::max(below - above, 0.f);
    case Divide:
      return DivideUpToOne(below, above);
    default:
      return above;
  }
}

float LeastChannel(Vec3 color) { return std::min({color.x, color.y, color.z}); }
float GreatestChannel(Vec3 color) { return std::max({color.x, color.y, color.z}); }
float LuminosityOf(Vec3 color) { return glm::dot(color, Vec3(0.3f, 0.59f, 0.11f)); }
float SaturationOf(Vec3 color) { return GreatestChannel(color) - LeastChannel(color); }

Vec3 WithLuminosityOf(Vec3 color, Vec3 model) {
  const float wanted = LuminosityOf(model);
  Vec3 spread = color - LuminosityOf(color);
  if (wanted + LeastChannel(spread) < 0) spread *= DivideUpToOne(wanted, -LeastChannel(spread));
  if (wanted + GreatestChannel(spread) > 1) {
    spread *= DivideUpToOne(1 - wanted, GreatestChannel(spread));
  }
  return wanted + spread;
}

Vec3 WithSaturationOf(Vec3 color, Vec3 model) {
  const float range = SaturationOf(color);
  return range > 0 ? (color - LeastChannel(color)) * SaturationOf(model) / range : Vec3(0);
}

Vec3 MixColors(Vec3 below, Vec3 above, AsepriteBlend mode) {
  switch (mode) {
    case AsepriteBlend::Hue:
      return WithLuminosityOf(WithSaturationOf(above, below), below);
    case AsepriteBlend::Saturation:
      return WithLuminosityOf(WithSaturationOf(below, above), below);
    case AsepriteBlend::HueAndSaturation:
      return WithLuminosityOf(above, below);
    case AsepriteBlend::Luminosity:
      return WithLuminosityOf(below, above);
    default:
      return {MixChannel(below.x, above.x, mode), MixChannel(below.y, above.y, mode),
              MixChannel(below.z, above.z, mode)};
  }
}

}  // namespace

uint32_t BlendAsAseprite(uint32_t below, uint32_t above, float opacity, AsepriteBlend mode) {
  constexpr uint32_t kOpaque = 0xff000000;
  if ((above & kOpaque) == 0) return below;
  if (opacity == 1 &&
      ((below & kOpaque) == 0 || (above >= kOpaque && mode == AsepriteBlend::Normal))) {
    return above;
  }
  const Color back = UnpackColor(below);
  const Color front = UnpackColor(above);
  const float cover = front.w * opacity;
  const float alpha = cover + back.w * (1 - cover);
  if (alpha <= 0) return below;
  // Over a translucent colour the mode counts for more in Aseprite than in the W3C's formula.
  const float weight = back.w + (1 - back.w) * back.w * cover;
  const Vec3 mixed = glm::mix(Vec3(front), MixColors(Vec3(back), Vec3(front), mode), weight);
  constexpr float kHalfStep = 0.5f / 255;  // PackColor rounds down.
  return PackColor(Color(glm::mix(Vec3(back), mixed, cover / alpha), alpha) + kHalfStep);
}

}  // namespace tuff
