#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "moai/audio/BusLevel.h"

namespace tuff {

// These return the gain with which one of OpenAL's shelves is 3 dB down at a frequency.
float FindHighShelfGain(float hertz);
float FindLowShelfGain(float hertz);

// The objects of OpenAL's effects extension: a filter, and a reverb for each bus that has had one.
// The output must be bound for every call, and it must be cleared before that output ends.
class EffectRack {
 public:
  // What a voice's sources go through.
  struct Route {
    Shelves shelves;
    uint32_t slot = 0;  // Of the reverb, or 0.
    float send = 0;

    bool operator==(const Route&) const = default;
  };

  // The reverb is that of the nearest bus which has one.
  Route FindRoute(const std::shared_ptr<const BusLevel>& bus, int rate);
  void Connect(std::span<const uint32_t> sources, const Route& route);
  // Frees the reverbs of buses that are gone. No source may still be connected to one.
  void DropUnused();
  void Clear();

 private:
  struct Reverb {
    std::weak_ptr<const BusLevel> bus;
    uint32_t slot;
    float decay;
  };

  // Returns 0 if OpenAL has no room for another.
  uint32_t AffirmSlot(const std::shared_ptr<const BusLevel>& bus);

  std::vector<Reverb> mReverbs;
  uint32_t mFilter = 0;  // A source copies its settings, so one serves all.
};

}  // namespace tuff
