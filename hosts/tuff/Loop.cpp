#include "Loop.h"

#include <chrono>
#include <thread>

#include "Player.h"

namespace tuff::host {

int Play(Options options, Supervisor& supervisor) {
  Player player(std::move(options), supervisor);
  player.Start();
  std::chrono::steady_clock::time_point lastFrame;
  while (player.RunFrame()) {
    std::this_thread::sleep_until(lastFrame + player.GetShortestFrame());
    lastFrame = std::chrono::steady_clock::now();
  }
  return player.Finish();
}

}  // namespace tuff::host
