#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// While this is on, a render sends nothing to the window. Scripts' drawing functions still run, and
// frame buffers and grabbed frames are still drawn, since the game may depend on them.
struct UnseenFrame : Service<UnseenFrame> {
  static bool IsOn() { return Find() && Find()->isOn; }

  bool isOn = false;
};

}  // namespace tuff
