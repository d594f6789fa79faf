#pragma once

#include <functional>
#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Work that a module wants done once a frame, before the steps, even while the game is paused.
class FrameHooks : public Service<FrameHooks> {
 public:
  // `seconds` is how far the device's clock has moved since the last frame; 0 in the first.
  using Hook = std::function<void(double seconds)>;

  // Call this when a module starts. A hook must not add another.
  void Add(Hook hook) { mHooks.push_back(std::move(hook)); }
  void Run(double seconds) const {
    for (const Hook& hook : mHooks) hook(seconds);
  }

 private:
  std::vector<Hook> mHooks;
};

}  // namespace tuff
