#pragma once

#include <array>

#include "moai/animation/Ease.h"
#include "moai/animation/MOAINodeMgr.h"

namespace tuff {

// How far a span's time has come, before easing.
inline float FractionOfSpan(float time, float length, float cycle) {
  return Clamp01(time / length - cycle);
}

// All that a step of an ease needs, while it only adds to plain fields of one node and no event is
// due. It lies in the parent's list of children, so the walk does not read the driver at all.
struct SteadyEase {
  // As many as `move` and `seek` have in two dimensions.
  static constexpr size_t kMostFields = 5;

  bool IsSet() const { return fieldCount != 0; }

  // Returns false, and does nothing, if the step is the driver's to take.
  bool Advance(float step, MOAINodeMgr& nodes) {
    const float next = time + step * speed;
    MOAINode* node = target;
    if (!(next > start && next < end) || !node) [[unlikely]]
      return false;
    time = next;
    const float before =
        std::exchange(eased, EaseFraction(ease, FractionOfSpan(next, end - start, 0)));
    const float gain = eased - before;
    bool changed = false;
    for (size_t index = 0, count = fieldCount; index < count; ++index) {
      const float increment = amounts[index] * gain;
      if (increment == 0) continue;
      *reinterpret_cast<float*>(reinterpret_cast<std::byte*>(node) + offsets[index]) += increment;
      changed = true;
    }
    if (changed) nodes.Schedule(*node);
    return true;
  }

  [[gnu::always_inline]] void PrefetchTarget() const {
    const auto node = reinterpret_cast<uintptr_t>(target.Get());
    USPrefetch(node + offsets[0], 1);
    MOAINodeMgr::PrefetchMark(node);
  }

  USWeak<MOAINode> target;
  float time = 0;
  float start = 0;
  float end = 0;
  float speed = 0;  // Negative if it runs backward.
  float eased = 0;  // The fraction at `time`.
  std::array<float, kMostFields> amounts{};
  std::array<int16_t, kMostFields> offsets{};  // Of the fields from the target, in bytes.
  uint8_t fieldCount = 0;
  Ease ease = Ease::Linear;
};

}  // namespace tuff
