#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// What every new game would otherwise write for itself, added to the classes of the lower folders.
// The parts of it that have no class of their own.
void RegisterCameraShortcuts(USLuaState& state);
void RegisterCoroutineShortcuts(USLuaState& state);
void RegisterLayerShortcuts(USLuaState& state);
void RegisterPropShortcuts(USLuaState& state);

}  // namespace tuff
