#include "Loop.h"

#include <chrono>

#include "Player.h"
#include "platform/Sleep.h"

namespace tuff::host {

int Play(Options options, Supervisor& supervisor) {
  Player player(std::move(options), supervisor);
  player.Start();
  std::chrono::steady_clock::time_point lastFrame;
  while (player.RunFrame()) {
    platform::SleepUntil(lastFrame +
                         duration_cast<std::chrono::nanoseconds>(player.GetShortestFrame()));
    lastFrame = std::chrono::steady_clock::now();
  }
  return player.Finish();
}

}  // namespace tuff::host
