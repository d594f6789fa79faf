#include "moai/animation/MOAICoroutine.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/core/MOAIContext.h"
#include "moai/gameplay/Components.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/MOAICameraFollower.h"
#include "moai/shortcuts/MOAICameraShake.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/MOAIEffect.h"
#include "moai/shortcuts/MOAIIconSet.h"
#include "moai/shortcuts/MOAILabel.h"
#include "moai/shortcuts/Shortcuts.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartShortcuts() {
  USLuaRegister<MOAICameraFollower, MOAICameraShake, MOAICleanup, MOAIEffect, MOAIIconSet,
                MOAILabel>();
  USLuaExtensions::AddMembers<MOAICamera>(RegisterCameraShortcuts);
  USLuaExtensions::AddMembers<MOAILayer>(RegisterLayerShortcuts);
  USLuaExtensions::AddMembers<MOAILayer>(RegisterAddText);
  USLuaExtensions::AddMembers<MOAIProp>(RegisterPropShortcuts);
  USLuaExtensions::AddMembers<MOAITextBox>(RegisterTextShortcuts);
  USLuaExtensions::AddStatics<MOAITextBox>(RegisterTextClassShortcuts);
  USLuaExtensions::AddStatics<MOAICoroutine>(RegisterCoroutineShortcuts);
  USLuaExtensions::AddStatics<MOAIRenderMgr>(RegisterStageShortcuts);
  USLuaExtensions::AddStatics<MOAIUntzSystem>(RegisterSoundShortcuts);
  Components::Get().AddDestroyHook(StopTypewriterOf);
  AddMovementShortcuts();
}

}  // namespace

Module ShortcutsModule() { return {.start = StartShortcuts}; }

}  // namespace tuff
