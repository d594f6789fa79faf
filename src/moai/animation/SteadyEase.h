#pragma once

#include <array>

#include "moai/animation/Ease.h"
#include "moai/animation/MOAINodeMgr.h"

namespace tuff {

// All that a step of an ease needs, while it only adds to a few neighbouring fields of one node and
// no event is due. It lies with the parent's list of children, so the walk reads one cache line in
// place of the driver.
struct SteadyEase {
  bool IsSet() const { return target != nullptr; }

  // Returns false, and does nothing, if the step is the driver's to take.
  bool Advance(float step, MOAINodeMgr& nodes) {
    const float next = time + step * speed;
    if (!(next > 0 && next < length)) [[unlikely]]
      return false;
    time = next;
    const float before = eased;
    eased = EaseFraction(static_cast<Ease>(ease), next / length);
    const float gain = eased - before;
    MOAINode& node = *target;
    auto* fields = reinterpret_cast<float*>(reinterpret_cast<std::byte*>(&node) + offset);
    bool changed = false;
    for (size_t index = 0, count = fieldCount; index < count; ++index) {
      const float increment = amounts[index] * gain;
      if (increment == 0) [[unlikely]]
        continue;
      fields[index] += increment;
      changed = true;
    }
    if (changed) nodes.Schedule(node);
    return true;
  }

  USWeak<MOAINode> target;
  float time = 0;  // The span starts at 0.
  float length = 0;
  float speed = 0;  // Negative if it runs backward.
  float eased = 0;  // The fraction at `time`.
  std::array<float, 4> amounts{};
  uint32_t advancedInStep = 0;
  int16_t offset = 0;  // Of the first field from the target, in bytes.
  uint8_t fieldCount = 0;
  uint8_t ease = 0;
};

}  // namespace tuff
