#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// Bindings that the module adds to classes of lower folders, to save each new game the same
// set-up code.
void RegisterCameraShortcuts(USLuaState& state);
void RegisterCoroutineShortcuts(USLuaState& state);
void RegisterLayerShortcuts(USLuaState& state);
void RegisterPropShortcuts(USLuaState& state);

}  // namespace tuff
