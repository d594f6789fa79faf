#pragma once

#include <cstdint>
#include <string>

namespace tuff {

// What a host tells the game, apart from input, as plain values that a replay can store.
struct HostEvent {
  enum class Kind : uint8_t { ViewSize, ScreenSize, Density, Focus, Pause, QuitRequest, FileDrop };

  Kind kind = Kind::ViewSize;
  int first = 0;
  int second = 0;
  std::string path{};
};

// Returns false only for a quit request that the game refuses.
bool ApplyHostEvent(const HostEvent& event);
// Hosts call this one. It records and applies the event, or drops it while a replay is playing.
bool SubmitHostEvent(const HostEvent& event);

}  // namespace tuff
