#include "moai/text/LayerPaints.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tuff {
namespace {

// The table's angles count half turns.
constexpr float kHalfTurn = std::numbers::pi_v<float>;

Affine3D AboutCenter(Vec2 x, Vec2 y, Vec2 center) {
  return {Vec3(x, 0), Vec3(y, 0), {0, 0, 1}, Vec3(center - x * center.x - y * center.y, 0)};
}

// The separable modes of W3C's Compositing and Blending, for one channel that is not premultiplied.
float BlendChannel(LayerBlend mode, float source, float backdrop) {
  const auto hardLight = [](float top, float under) {
    return top <= 0.5f ? 2 * top * under : 1 - 2 * (1 - top) * (1 - under);
  };
  switch (mode) {
    case LayerBlend::Screen:
      return source + backdrop - source * backdrop;
    case LayerBlend::Overlay:
      return hardLight(backdrop, source);
    case LayerBlend::Darken:
      return std::min(source, backdrop);
    case LayerBlend::Lighten:
      return std::max(source, backdrop);
    case LayerBlend::ColorDodge:
      return backdrop <= 0 ? 0 : source >= 1 ? 1 : std::min(backdrop / (1 - source), 1.f);
    case LayerBlend::ColorBurn:
      return backdrop >= 1 ? 1 : source <= 0 ? 0 : 1 - std::min((1 - backdrop) / source, 1.f);
    case LayerBlend::HardLight:
      return hardLight(source, backdrop);
    case LayerBlend::SoftLight: {
      const float lighter = backdrop <= 0.25f ? ((16 * backdrop - 12) * backdrop + 4) * backdrop
                                              : std::sqrt(backdrop);
      return backdrop +
             (2 * source - 1) * (source <= 0.5f ? backdrop * (1 - backdrop) : lighter - backdrop);
    }
    case LayerBlend::Difference:
      return std::abs(source - backdrop);
    case LayerBlend::Exclusion:
      return source + backdrop - 2 * source * backdrop;
    default:
      return source * backdrop;
  }
}

}  // namespace

LayerFill::LayerFill(ColrRecord paint, std::span<const Color> palette)
    : mFormat(paint.GetFormatAsConstant()) {
  const auto readColor = [&](ColrRecord color) {
    return GetPaletteColor(palette, color.GetUnsigned(0, 2)) *
           std::clamp(color.GetFraction(2), 0.f, 1.f);
  };
  if (mFormat == ColrRecord::kSolid) {
    mStops.push_back({0, readColor(paint.From(1))});
    return;
  }
  const ColrRecord line = paint.GetChild();
  mExtend = static_cast<Extend>(line.GetUnsigned(0, 1));
  const size_t stopSize = paint.GetFormat() == mFormat ? 6 : 10;
  for (size_t index = 0, count = line.GetUnsigned(1, 2); index < count; ++index) {
    const ColrRecord stop = line.From(3 + index * stopSize);
    mStops.push_back({stop.GetFraction(0), readColor(stop.From(2))});
  }
  if (mStops.empty()) mStops.push_back({0, Color(0)});
  std::stable_sort(mStops.begin(), mStops.end(),
                   [](const Stop& a, const Stop& b) { return a.offset < b.offset; });

  mStart = paint.GetPoint(4);
  if (mFormat == ColrRecord::kLinear) {
    mDrift = paint.GetPoint(8) - mStart;
    mLevel = paint.GetPoint(12) - mStart;
  } else if (mFormat == ColrRecord::kRadial) {
    mDrift = paint.GetPoint(10) - mStart;
    mRange = Vec2(paint.GetUnsigned(8, 2), paint.GetUnsigned(14, 2));
  } else {
    mRange = {paint.GetFraction(8), paint.GetFraction(10)};
  }
}

float LayerFill::LocateInLinear(Vec2 offset) const {
  const auto across = [&](Vec2 way) { return way.x * mLevel.y - way.y * mLevel.x; };
  return across(offset) / across(mDrift);
}

// Solves |point - centre(t)| = radius(t) for the greatest t whose radius is not negative.
float LayerFill::LocateInRadial(Vec2 offset) const {
  const auto dot = [](Vec2 a, Vec2 b) { return double{a.x} * b.x + double{a.y} * b.y; };
  const double radius = mRange[0];
  const double growth = mRange[1] - radius;
  const double a = dot(mDrift, mDrift) - growth * growth;
  const double b = dot(offset, mDrift) + radius * growth;
  const double c = dot(offset, offset) - radius * radius;
  const double root = std::copysign(std::sqrt(b * b - a * c), a);
  for (const double t : {a == 0 ? c / (2 * b) : (b + root) / a, (b - root) / a}) {
    if (radius + t * growth >= 0 && std::isfinite(t)) return static_cast<float>(t);
  }
  return NAN;
}

// The table's angles for it are half a turn less than the true ones.
float LayerFill::LocateInSweep(Vec2 offset) const {
  return (std::atan2(-offset.y, -offset.x) / kHalfTurn - mRange[0]) / (mRange[1] - mRange[0]);
}

Color LayerFill::GetColorAt(Vec2 point) const {
  if (mStops.size() == 1) return mStops.front().color;
  float place = mFormat == ColrRecord::kLinear   ? LocateInLinear(point - mStart)
                : mFormat == ColrRecord::kRadial ? LocateInRadial(point - mStart)
                                                 : LocateInSweep(point - mStart);
  const float first = mStops.front().offset;
  const float length = mStops.back().offset - first;
  if (mExtend == Extend::Repeat) {
    place -= std::floor((place - first) / length) * length;
  } else if (mExtend == Extend::Reflect) {
    place = first + std::abs(std::remainder(place - first, 2 * length));
  }
  if (std::isnan(place)) return Color(0);
  const auto after = std::partition_point(mStops.begin(), mStops.end(),
                                          [&](const Stop& stop) { return stop.offset <= place; });
  if (after == mStops.begin()) return after->color;
  const Stop& before = after[-1];
  if (after == mStops.end()) return before.color;
  return before.color + (after->color - before.color) *
                            ((place - before.offset) / (after->offset - before.offset));
}

Affine3D ReadLayerTransform(ColrRecord paint) {
  const uint32_t format = paint.GetFormatAsConstant();
  if (format == ColrRecord::kTranslate) return Affine3D::Translation(Vec3(paint.GetPoint(4), 0));
  if (format == ColrRecord::kTransform) {
    const ColrRecord matrix = paint.Follow(4, 3);
    const auto column = [&](size_t at) {
      return Vec3(matrix.GetFixed(at), matrix.GetFixed(at + 4), 0);
    };
    return {column(0), column(8), {0, 0, 1}, column(16)};
  }

  // The others have one number or two, and then perhaps a centre.
  const bool hasOne = format >= ColrRecord::kScaleEvenly && format <= ColrRecord::kRotateAround;
  const Vec2 numbers(paint.GetFraction(4), paint.GetFraction(hasOne ? 4 : 6));
  const bool hasCenter = format % 4 == ColrRecord::kScaleAround % 4;
  const Vec2 center = hasCenter ? paint.GetPoint(hasOne ? 6 : 8) : Vec2(0);
  if (format < ColrRecord::kRotate) return AboutCenter({numbers.x, 0}, {0, numbers.y}, center);
  if (format < ColrRecord::kSkew) {
    const SinCos turn = SinCosDegrees(numbers.x * 180);
    return AboutCenter({turn.cos, turn.sin}, {-turn.sin, turn.cos}, center);
  }
  const Vec2 angles = numbers * kHalfTurn;
  return AboutCenter({1, std::tan(angles.y)}, {-std::tan(angles.x), 1}, center);
}

Color CompositeLayers(LayerBlend mode, const Color& source, const Color& backdrop) {
  // Porter and Duff's shares of the source and the backdrop, in the order of the modes.
  const float top = source.a;
  const float under = backdrop.a;
  const Vec2 shares[] = {{0, 0},         {1, 0},           {0, 1},           {1, 1 - top},
                         {1 - under, 1}, {under, 0},       {0, top},         {1 - under, 0},
                         {0, 1 - top},   {under, 1 - top}, {1 - under, top}, {1 - under, 1 - top},
                         {1, 1}};
  const bool blends = mode > LayerBlend::Plus;
  const Vec2 share = shares[static_cast<size_t>(blends ? LayerBlend::Xor : mode)];
  Color result = source * share.x + backdrop * share.y;
  if (blends && top * under > 0) {
    const auto blend = [&](int channel) {
      return BlendChannel(mode, source[channel] / top, backdrop[channel] / under);
    };
    result += Color(blend(0), blend(1), blend(2), 1) * (top * under);
  }
  for (int channel = 0; channel < 4; ++channel) result[channel] = std::min(result[channel], 1.f);
  return result;
}

}  // namespace tuff
