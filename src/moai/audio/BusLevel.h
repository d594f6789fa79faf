#pragma once

#include <algorithm>
#include <memory>

namespace tuff {

// OpenAL's filters are shelves at fixed frequencies, and these are their gains there. 1 is off.
struct Shelves {
  float high = 1;
  float low = 1;

  bool operator==(const Shelves&) const = default;
};

struct ReverbLevel {
  float amount = 0;
  float decay = 1;  // In seconds.

  bool operator==(const ReverbLevel&) const = default;
};

// A bus as its voices see it. Only the game's thread uses it.
struct BusLevel {
  float GetGain() const {
    float gain = 1;
    for (const BusLevel* level = this; level; level = level->parent.get()) {
      gain *= level->volume * level->ducking;
    }
    return gain;
  }
  // A voice has one filter of each kind, which is the strongest of its buses'.
  Shelves GetShelves() const {
    Shelves least;
    for (const BusLevel* level = this; level; level = level->parent.get()) {
      least = {std::min(least.high, level->shelves.high), std::min(least.low, level->shelves.low)};
    }
    return least;
  }
  bool PlaysOn(const BusLevel& bus) const {
    const BusLevel* level = this;
    while (level && level != &bus) level = level->parent.get();
    return level != nullptr;
  }

  float volume = 1;
  float ducking = 1;
  Shelves shelves;
  ReverbLevel reverb;
  std::shared_ptr<const BusLevel> parent;
};

}  // namespace tuff
