#pragma once

#include <aku_dev.h>

#include <memory>
#include <optional>

namespace tuff::host {

// The player's side of --dev. It lasts through the game's restarts.
class DevMode {
 public:
  // Without a port it takes the usual one, or any other if that is in use.
  DevMode(std::optional<int> port, bool waitsForDebugger);

  // Call it for each new context, before its scripts.
  void Attach(AKUDevIdleFunc idle);

 private:
  std::unique_ptr<AKUDevSession, decltype(&AKUDevClose)> mSession;
  bool mWaitsForDebugger;
};

}  // namespace tuff::host
