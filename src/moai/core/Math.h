#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>

#include "uslua/USLuaBinder.h"

namespace tuff {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Color = glm::vec4;
// The compiler's portable SIMD types; see Simd.h.
using Float4 = float __attribute__((vector_size(16)));
using Int4 = int32_t __attribute__((vector_size(16)));

inline Float4 Min(Float4 a, Float4 b) { return a < b ? a : b; }
inline Float4 Max(Float4 a, Float4 b) { return a > b ? a : b; }

constexpr float kRadiansPerDegree = std::numbers::pi_v<float> / 180;
constexpr float kDegreesPerRadian = 180 / std::numbers::pi_v<float>;

// NaN gives 0.
inline float Clamp01(float value) { return value > 0 ? std::min(value, 1.f) : 0; }

// Truncates, where a plain cast would be undefined: out of range saturates and NaN gives 0.
inline int32_t ToInt(double value) {
  return std::isnan(value) ? 0
                           : static_cast<int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX));
}

// Returns R + 2^8 G + 2^16 B + 2^24 A, with each channel clamped and truncated.
inline uint32_t PackColor(Float4 color) {
  const Int4 bytes =
      __builtin_convertvector(Min(Max(color, Float4{}), Float4{1, 1, 1, 1}) * 255.f, Int4);
#ifdef __SSE2__
  // Compilers narrow a generic vector one lane at a time.
  const auto words = __builtin_ia32_packssdw128(bytes, bytes);
  return static_cast<uint32_t>(std::bit_cast<Int4>(__builtin_ia32_packuswb128(words, words))[0]);
#else
  using Byte4 = uint8_t __attribute__((vector_size(4)));
  return std::bit_cast<uint32_t>(__builtin_convertvector(bytes, Byte4));
#endif
}
inline uint32_t PackColor(const Color& color) {
  return PackColor(Float4{color.r, color.g, color.b, color.a});
}

inline Color UnpackColor(uint32_t packed) {
  return Color(packed & 0xffU, packed >> 8U & 0xffU, packed >> 16U & 0xffU, packed >> 24U) / 255.f;
}

struct SinCos {
  float sin;
  float cos;
};

// For an angle of at most 45 degrees, where these Taylor series are as good as single precision.
inline SinCos SinCosNearZero(float radians) {
  const float x = radians;
  const float x2 = x * x;
  const float x4 = x2 * x2;  // Splits each series in two, which the processor sums in parallel.
  return {x + x * x2 * ((-1.f / 6 + x2 * (1.f / 120)) + x4 * (-1.f / 5040 + x2 * (1.f / 362880))),
          (1 - 0.5f * x2) + x4 * ((1.f / 24 - x2 * (1.f / 720)) + x4 * (1.f / 40320))};
}

// The part of SinCosDegrees that handles NaN and angles of less than a million degrees.
inline SinCos SinCosOfSmallDegrees(float degrees) {
  // Adding this rounds to a whole number, and leaves it in the low bits.
  constexpr float kShift = 0x1.8p23f;
  const float quarter = degrees * (1.f / 90) + kShift;
  const auto [sin, cos] = SinCosNearZero((degrees - 90.f * (quarter - kShift)) * kRadiansPerDegree);
  // A table, because the quarter is too random to branch on.
  static constexpr SinCos kQuarters[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  const SinCos turn = kQuarters[std::bit_cast<uint32_t>(quarter) % 4];
  return {sin * turn.cos + cos * turn.sin, cos * turn.cos - sin * turn.sin};
}

// Exact at multiples of 90 degrees, within a rounding error of the C library's elsewhere, and
// several times as fast.
inline SinCos SinCosDegrees(float degrees) {
  constexpr float kSmall = 1e6f;
  return SinCosOfSmallDegrees(std::abs(degrees) < kSmall ? degrees : std::fmod(degrees, 360.f));
}

// Reads `length` components from the values at `index` to `last`, and returns how many of those it
// has used, which is 0 if they are no such vector.
TUFF_API int ReadVector(lua_State* L, int index, int last, int length, glm::dvec4& parts);
TUFF_API void PushVectorTable(lua_State* L, const double* parts, int length);

}  // namespace tuff

// Lua gets a vector as one value for each component.
template <glm::length_t kLength, class T, glm::qualifier kQualifier>
struct USLuaPusher<glm::vec<kLength, T, kQualifier>>
    : USLuaFlatPusher<glm::vec<kLength, T, kQualifier>> {
  static constexpr USLuaType kType = USLuaType::Named(USLuaPusher<T>::kType.name, kLength);
  static std::array<T, kLength> Flatten(const glm::vec<kLength, T, kQualifier>& vector) {
    std::array<T, kLength> parts{};
    for (glm::length_t i = 0; i < kLength; ++i) parts[i] = vector[i];
    return parts;
  }

  static constexpr USLuaType kOneType =
      USLuaType::Named(kLength == 2   ? "{ x: number, y: number }"
                       : kLength == 3 ? "{ x: number, y: number, z: number }"
                                      : "number[]");
  static void PushOne(lua_State* L, const glm::vec<kLength, T, kQualifier>& vector) {
    tuff::PushVectorTable(L, &glm::vec<kLength, double>(vector)[0], kLength);
  }
};

// A script gives a vector as its numbers, or as one table, or in 2D as a MOAIVec. One of four
// components is a colour, so it may also be text, and its alpha is 1 if it is left out.
template <glm::length_t kLength, class T, glm::qualifier kQualifier>
requires(kLength >= 2) struct USLuaReader<glm::vec<kLength, T, kQualifier>> {
  static int Measure(lua_State* L, int index, int last) {
    glm::dvec4 unused;
    return tuff::ReadVector(L, index, last, kLength, unused);
  }
  static constexpr USLuaCompound kVector{
      .form = USLuaCompound::Form::Custom,
      .shown = USLuaType::Named(std::array{"Vec2", "Vec3", "Color"}[kLength - 2]),
      .expected =
          std::array{"x and y, or a vector", "x, y and z, or a vector", "a colour"}[kLength - 2],
      .measure = Measure};
  static constexpr USLuaParamType kType{.kind = USLuaKind::Compound, .compound = &kVector};

  static glm::vec<kLength, T, kQualifier> Get(lua_State* L, const USLuaArg& arg) {
    glm::dvec4 parts(arg.given ? 0 : arg.number);
    if (arg.given)
      tuff::ReadVector(L, arg.index, arg.index + static_cast<int>(arg.size) - 1, kLength, parts);
    glm::vec<kLength, T, kQualifier> vector;
    for (glm::length_t i = 0; i < kLength; ++i) vector[i] = USLuaNumberTo<T>(parts[i]);
    return vector;
  }
};
