#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// For a process that is about to end without closing its context.
void CompleteWritesAtExit(int status);

}  // namespace tuff
