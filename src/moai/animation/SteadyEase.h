#pragma once

#include <array>

#include "moai/animation/Drift.h"
#include "moai/animation/Ease.h"
#include "moai/animation/MOAINodeMgr.h"

namespace tuff {

// The packed form of an ease that adds to a few neighbouring fields of one node, while no event is
// due. A parent keeps these in an array beside its children, so updating one reads a cache line and
// not the driver. It owns the ease's time; the rest is derived from the driver's EaseInputs.
struct SteadyEase {
  bool IsSet() const { return target != nullptr; }

  // Returns false, and does nothing, if the step reaches an end of the span, where the driver must
  // take over.
  bool Advance(float step, MOAINodeMgr& nodes) {
    const TimeSum next = time.Plus(runsBackward ? -step : step);
    if (!(next.value > 0 && next.value < length)) [[unlikely]]
      return false;
    time = next;
    const float before = eased;
    eased = EaseFraction(static_cast<Ease>(ease), next.value / length);
    const EaseStep curve{before, eased, hasRepeatedOften || IsLongSpan(length, step)};
    MOAINode& node = *target;
    auto* fields = reinterpret_cast<float*>(reinterpret_cast<std::byte*>(&node) + offset);
    bool changed = false;
    for (size_t index = 0, count = fieldCount; index < count; ++index) {
      const float increment = curve.GetIncrement(amounts[index], [&] { return fields[index]; });
      if (increment == 0) [[unlikely]]
        continue;
      fields[index] += increment;
      changed = true;
    }
    if (changed) nodes.Schedule(node);
    return true;
  }

  USWeak<MOAINode> target;
  TimeSum time;  // The span starts at 0, and the speed is 1.
  float length = 0;
  float eased = 0;  // The fraction at `time`.
  std::array<float, 4> amounts{};
  uint32_t advancedInStep = 0;
  int16_t offset = 0;  // From the target to the first field, in bytes.
  uint8_t fieldCount : 6 = 0;
  bool runsBackward : 1 = false;
  bool hasRepeatedOften : 1 = false;
  uint8_t ease = 0;
};

}  // namespace tuff
