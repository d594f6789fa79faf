#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "uslua/uslua.h"

namespace tuff {

// Up to SoftSmooth, these are Moai's numbers. "In" starts fast, contrary to common usage. A
// script's own ease has a number from FirstCustom on, for as long as an EaseKeeper has it.
enum class Ease : uint32_t {
  In,
  Out,
  Flat,
  Linear,
  SharpIn,
  SharpOut,
  SharpSmooth,
  Smooth,
  SoftIn,
  SoftOut,
  SoftSmooth,
  Back,
  BackAtStart,
  BackAtBothEnds,
  Bounce,
  BounceAtStart,
  BounceAtBothEnds,
  Elastic,
  ElasticAtStart,
  ElasticAtBothEnds,
  LastBuiltIn = ElasticAtBothEnds,
  FirstCustom = 1U << 24U,
};

// Samples the function at `index`, and returns the number of the new ease. That lasts until the
// next one is made, unless it is kept.
TUFF_API double MakeCustomEase(lua_State* L, int index);
TUFF_API bool IsCustomEase(Ease ease);

// Keeps the custom eases of an object's links or keys.
class TUFF_API EaseKeeper {
 public:
  void Keep(int slot, Ease ease) {
    if (ease >= Ease::FirstCustom || mBySlot) [[unlikely]]
      Replace(slot, ease);
  }

 private:
  void Replace(int slot, Ease ease);

  std::unique_ptr<std::map<int, std::shared_ptr<const void>>> mBySlot;
};

// The part of EaseFraction for the eases after SoftSmooth.
[[gnu::pure]] TUFF_API float RareEaseFraction(Ease ease, float u);

// A script's number as an ease. One that is no MOAIEaseType warns, and goes through as in Moai.
inline Ease CheckEase(double number) {
  const auto ease = USLuaNumberTo<Ease>(number);
  if ((ease > Ease::LastBuiltIn && !IsCustomEase(ease)) || static_cast<double>(ease) != number)
      [[unlikely]] {
    USWarn<"ease.unknown", "{} is no ease; use a constant such as MOAIEaseType.SMOOTH">(number);
  }
  return ease;
}

// The eased fraction, for u from 0 to 1. An unknown type gives 0.
inline float EaseFraction(Ease ease, float u) {
  const auto square = [](float x) { return x * x; };
  const auto fourth = [&](float x) { return square(square(x)); };
  const auto sixth = [&](float x) { return fourth(x) * square(x); };
  const auto smooth = [u](auto power) {
    return u < 0.5f ? power(2 * u) / 2 : 1 - power(2 - 2 * u) / 2;
  };
  switch (ease) {
    case Ease::In:
      return 1 - fourth(1 - u);
    case Ease::Out:
      return fourth(u);
    case Ease::Flat:
      return u < 1 ? 0 : 1;
    case Ease::Linear:
      return u;
    case Ease::SharpIn:
      return 1 - square(fourth(1 - u));
    case Ease::SharpOut:
      return sixth(u);
    case Ease::SharpSmooth:
      return smooth(sixth);
    case Ease::Smooth:
      return smooth(fourth);
    case Ease::SoftIn:
      return 1 - square(1 - u);
    case Ease::SoftOut:
      return square(u);
    case Ease::SoftSmooth:
      return smooth(square);
    default:
      return RareEaseFraction(ease, u);
  }
}

// How far one whole span goes. Only a custom ease may end elsewhere than at its goal.
inline float EaseTravel(Ease ease) {
  return ease >= Ease::FirstCustom && IsCustomEase(ease) ? RareEaseFraction(ease, 1) : 1;
}

}  // namespace tuff

template <>
struct USLuaReader<tuff::Ease> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::Number, nullptr, tuff::MakeCustomEase};
  static tuff::Ease Get(lua_State* /*L*/, const USLuaArg& arg) {
    return tuff::CheckEase(arg.number);
  }
};
