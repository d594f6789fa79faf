#pragma once

#include <memory>

namespace tuff {

// A bus as its voices see it. Only the game's thread uses it.
struct BusLevel {
  float GetGain() const {
    float gain = 1;
    for (const BusLevel* level = this; level; level = level->parent.get()) gain *= level->volume;
    return gain;
  }

  float volume = 1;
  std::shared_ptr<const BusLevel> parent;
};

}  // namespace tuff
