#pragma once

#include <cstdint>

namespace tuff {

// What a host tells the game, apart from input, as plain values that a replay can store.
struct HostEvent {
  enum class Kind : uint8_t { ViewSize, ScreenSize, Density, Focus, Pause, QuitRequest };

  Kind kind = Kind::ViewSize;
  int first = 0;
  int second = 0;
};

// Returns false only for a quit request that the game refuses.
bool ApplyHostEvent(const HostEvent& event);
// The way in for hosts: the same, unless a replay has taken their place.
bool SubmitHostEvent(const HostEvent& event);

}  // namespace tuff
