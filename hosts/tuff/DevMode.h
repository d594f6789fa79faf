#pragma once

#include <aku_dev.h>

#include <chrono>
#include <memory>
#include <optional>

namespace tuff::host {

// The player's side of --dev. It lasts through the game's restarts.
class DevMode {
 public:
  // Without a port it takes the usual one, or any other if that is in use.
  DevMode(std::optional<int> port, bool waitsForDebugger);

  // For each new context, before its scripts.
  void Attach(AKUDevIdleFunc idle);
  // Holds a headless game to the speed of the real clock, since a person is working with it.
  void Pace();

 private:
  std::unique_ptr<AKUDevSession, decltype(&AKUDevClose)> mSession;
  std::chrono::steady_clock::time_point mLastFrame;
  bool mWaitsForDebugger;
};

}  // namespace tuff::host
