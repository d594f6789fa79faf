#pragma once

#include "moai/core/MOAIContext.h"

class MOAIViewport;

namespace tuff {

// Bindings that the module adds to classes of lower folders, to save each new game the same
// set-up code.
void RegisterCameraShortcuts(USLuaState& state);
void RegisterCoroutineShortcuts(USLuaState& state);
void RegisterLayerShortcuts(USLuaState& state);
void RegisterPropShortcuts(USLuaState& state);
void RegisterSoundShortcuts(USLuaState& state);
void RegisterStageShortcuts(USLuaState& state);

// Returns the viewport that added layers share. It starts fitted to the game's design size, or else
// to the window, with y up from the centre.
MOAIViewport& GetStageViewport();

}  // namespace tuff
