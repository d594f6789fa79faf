#include "moai/animation/Ease.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "moai/core/MOAIContext.h"
#include "moai/core/Math.h"

namespace tuff {
namespace {

// A script's function, sampled once. Eases are evaluated where no script may run.
struct CustomEase {
  static constexpr int kIntervals = 256;

  ~CustomEase();
  float Sample(float u) const {
    const float place = Clamp01(u) * kIntervals;
    const int index = static_cast<int>(place);
    if (index == kIntervals) return samples.back();
    return samples[index] + (samples[index + 1] - samples[index]) * (place - index);
  }

  Ease number = Ease::Flat;
  std::array<float, kIntervals + 1> samples{};
};

struct CustomEases : Service<CustomEases> {
  ~CustomEases() { latest = nullptr; }

  static std::shared_ptr<const CustomEase> Lock(Ease ease) {
    const CustomEases* self = Find();
    if (!self) return nullptr;
    const auto entry = self->byNumber.find(ease);
    return entry != self->byNumber.end() ? entry->second.lock() : nullptr;
  }

  std::unordered_map<Ease, std::weak_ptr<const CustomEase>> byNumber;
  std::shared_ptr<const CustomEase> latest;
  uint32_t madeCount = 0;
};

CustomEase::~CustomEase() {
  if (CustomEases* eases = CustomEases::Find()) eases->byNumber.erase(number);
}

// These use no function of the C library, so that they are the same on every platform.

// Overshoots by a tenth.
float SettleBack(float u) {
  constexpr float kPull = 1.70158f;
  const float rest = 1 - u;
  return 1 + rest * rest * (kPull - (kPull + 1) * rest);
}

// A fall, and three bounces that each last half as long as the one before.
float SettleBouncing(float u) {
  constexpr float kTimeInFalls = 2.75f;
  float time = u * kTimeInFalls;
  if (time < 1) return time * time;
  time -= 1;
  for (float length = 1; length > 0.2f; length /= 2) {
    if (time < length) return 1 - time * (length - time);
    time -= length;
  }
  return 1;
}

float SettleSpringing(float u) {
  constexpr float kPeriod = 0.3f;
  const float cube = (1 - u) * (1 - u) * (1 - u);
  return 1 - cube * cube * SinCosDegrees(u * (360 / kPeriod)).cos;
}

}  // namespace

float RareEaseFraction(Ease ease, float u) {
  if (ease > Ease::LastBuiltIn) {
    const std::shared_ptr<const CustomEase> custom = CustomEases::Lock(ease);
    return custom ? custom->Sample(u) : 0;
  }
  if (!(u > 0 && u < 1)) return Clamp01(u);
  const auto settle = ease < Ease::Bounce    ? SettleBack
                      : ease < Ease::Elastic ? SettleBouncing
                                             : SettleSpringing;
  // Each family has its three forms in the same order.
  switch ((static_cast<uint32_t>(ease) - static_cast<uint32_t>(Ease::Back)) % 3) {
    case 0:
      return settle(u);
    case 1:
      return 1 - settle(1 - u);
    default:
      return u < 0.5f ? (1 - settle(1 - 2 * u)) / 2 : (1 + settle(2 * u - 1)) / 2;
  }
}

bool IsCustomEase(Ease ease) { return CustomEases::Lock(ease) != nullptr; }

double MakeCustomEase(lua_State* L, int index) {
  const USLuaScope scope(L);
  const int handler = scope.PushErrorHandler();
  const auto ease = std::make_shared<CustomEase>();
  // The first sample stays 0, because an ease starts from where its target is.
  for (int i = 1; i <= CustomEase::kIntervals; ++i) {
    const double time = static_cast<double>(i) / CustomEase::kIntervals;
    lua_pushvalue(scope, index);
    if (!scope.CallWithHandler(handler, scope.Push(time), 1))
      USRefuse<"ease.error", "the ease raised an error">();
    ease->samples[i] = scope.GetValue<float>(-1, NAN);
    if (!std::isfinite(ease->samples[i])) {
      USRefuse<"ease.notFinite", "an ease must return a finite number, got {} for {}">(
          scope.Describe(-1), time);
    }
    lua_settop(scope, handler);
  }
  CustomEases& eases = CustomEases::Get();
  do {
    constexpr uint32_t kNumberCount = 1U << 30U;
    ease->number = static_cast<Ease>(static_cast<uint32_t>(Ease::FirstCustom) +
                                     eases.madeCount++ % kNumberCount);
  } while (!eases.byNumber.try_emplace(ease->number, ease).second);
  eases.latest = ease;
  return static_cast<double>(ease->number);
}

void EaseKeeper::Replace(int slot, Ease ease) {
  if (!mBySlot) mBySlot = std::make_unique<std::map<int, std::shared_ptr<const void>>>();
  (*mBySlot)[slot] = CustomEases::Lock(ease);
}

}  // namespace tuff
