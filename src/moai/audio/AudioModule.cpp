#include "moai/audio/Hearing.h"
#include "moai/audio/MOAISoundWatcher.h"
#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSampleBuffer.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/ScopedSounds.h"
#include "moai/core/FrameHooks.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

Module AudioModule() {
  return {.start = [] {
    USLuaRegister<MOAISoundWatcher, MOAIUntzBus, MOAIUntzSampleBuffer, MOAIUntzSound,
                  MOAIUntzSystem>();
    FrameHooks::Get().Add([](double seconds) {
      ScopedSounds::Get().Update();
      Hearing::Get().Update();
      MOAIUntzBus::UpdateAll(seconds);
      MOAIUntzSystem::Get().Update(seconds);
      ReleaseEndedVoices();
    });
  }};
}

}  // namespace tuff
