#include "moai/shortcuts/ShortcutsModule.h"

#include "moai/animation/MOAICoroutine.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/core/ClassExtensions.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/shortcuts/Jukebox.h"
#include "moai/shortcuts/MOAICameraFollower.h"
#include "moai/shortcuts/MOAICameraShake.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/MOAIEffect.h"
#include "moai/shortcuts/MOAILabel.h"
#include "moai/shortcuts/Stage.h"

namespace tuff {
namespace {

template <class T>
void AddStatics(USLuaClass::Binding bind) {
  USLuaRuntime::Get().FindClass(USTypeInfo::Of<T>())->BindStatics(bind);
}

void StartShortcuts() {
  USLuaRegister<MOAICameraFollower, MOAICameraShake, MOAICleanup, MOAIEffect, MOAILabel>();
  ClassExtensions& extensions = ClassExtensions::Get();
  extensions.Add(USTypeInfo::Of<MOAICamera>(), RegisterCameraShortcuts);
  extensions.Add(USTypeInfo::Of<MOAILayer>(), RegisterLayerShortcuts);
  extensions.Add(USTypeInfo::Of<MOAIProp>(), RegisterPropShortcuts);
  AddStatics<MOAICoroutine>(RegisterCoroutineShortcuts);
  AddStatics<MOAIRenderMgr>(Stage::RegisterFuncs);
  AddStatics<MOAIUntzSystem>(Jukebox::RegisterFuncs);
}

}  // namespace

Module ShortcutsModule() { return {.start = StartShortcuts}; }

}  // namespace tuff
