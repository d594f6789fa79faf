#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// Starts every module of the engine, lowest first. The context must be the current one.
void StartModules(MOAIContext& context);

}  // namespace tuff
