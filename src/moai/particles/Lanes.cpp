#include "moai/particles/Lanes.h"

#include <bit>

namespace tuff {
namespace {

struct InDegrees {
  static constexpr float kReducible = 1e6f;
  static constexpr float kQuartersPerUnit = 1.f / 90;

  static float RadiansPast(float angle, float quarters) {
    return (angle - 90 * quarters) * kRadiansPerDegree;
  }
  static SinCos OfAny(float angle) { return SinCosDegrees(angle); }
};

struct InRadians {
  static constexpr float kReducible = 8192;
  static constexpr float kQuartersPerUnit = 2 / std::numbers::pi_v<float>;

  // Cody and Waite's reduction: pi / 2 in three parts, the first two with exact products.
  static float RadiansPast(float angle, float quarters) {
    return angle - quarters * 1.5703125f - quarters * 4.837512969970703125e-4f -
           quarters * 7.54978995489188216e-8f;
  }
  static SinCos OfAny(float angle) { return {std::sin(angle), std::cos(angle)}; }
};

// Works like SinCosDegrees, but without its branch and table, which would stop vectorisation.
template <class Unit>
TUFF_WIDEST_VECTORS SinCosLanes SinCosOf(const float* angles, size_t count) {
  SinCosLanes result;
  int32_t hugeAngles = 0;
  ForEachLane(count, [&](size_t lane) {
    const bool reducible = std::abs(angles[lane]) < Unit::kReducible;
    hugeAngles += reducible ? 0 : 1;
    const float angle = reducible ? angles[lane] : 0;
    const auto quarters =
        static_cast<int32_t>(angle * Unit::kQuartersPerUnit + std::copysign(0.5f, angle));
    const SinCos rest = SinCosNearZero(Unit::RadiansPast(angle, static_cast<float>(quarters)));
    const auto quarter = static_cast<uint32_t>(quarters);
    const auto negateIfBit1 = [](float value, uint32_t bits) {
      return std::bit_cast<float>(std::bit_cast<uint32_t>(value) ^ (bits & 2U) << 30U);
    };
    const bool swapped = (quarter & 1U) != 0;
    result.sin[lane] = negateIfBit1(swapped ? rest.cos : rest.sin, quarter);
    result.cos[lane] = negateIfBit1(swapped ? rest.sin : rest.cos, quarter + 1);
  });
  for (size_t lane = 0; hugeAngles != 0 && lane < count; ++lane) {
    if (std::abs(angles[lane]) < Unit::kReducible) continue;
    const SinCos turn = Unit::OfAny(angles[lane]);
    result.sin[lane] = turn.sin;
    result.cos[lane] = turn.cos;
  }
  return result;
}

}  // namespace

SinCosLanes SinCosLanes::OfDegrees(const float* degrees, size_t count) {
  return SinCosOf<InDegrees>(degrees, count);
}

SinCosLanes SinCosLanes::OfRadians(const float* radians, size_t count) {
  return SinCosOf<InRadians>(radians, count);
}

}  // namespace tuff
