#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// This service exists only during development. A callback that an error would end is then kept, and
// is tried again once the script has been fixed.
struct ErrorRecovery : Service<ErrorRecovery> {
  static bool IsOn() { return Find() != nullptr; }
  static bool IsWaiting() { return IsOn() && Find()->awaitsFix; }
  // Returns whether the callback that has just failed should end its owner. A callback that was
  // skipped because of another's endless recursion should not, unless `isReentered` shows that it
  // is part of that recursion.
  static bool ShouldEndOwner(bool isReentered) {
    return !IsOn() && (isReentered || !USLuaRuntime::Get().SkippedLastCall());
  }

  bool awaitsFix = false;
};

}  // namespace tuff
