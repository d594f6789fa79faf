#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// For the loop. The first comes before a step's input, and the second before its actions.
void BeginGameplayStep();
void UpdateGameplay(double seconds);

}  // namespace tuff
