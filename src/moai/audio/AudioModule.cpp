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
    USLuaRegister<MOAIUntzBus, MOAIUntzSampleBuffer, MOAIUntzSound, MOAIUntzSystem>();
    FrameHooks::Get().Add([](double seconds) {
      ScopedSounds::Get().Update();
      MOAIUntzSystem::Get().Update(seconds);
      ReleaseEndedVoices();
    });
  }};
}

}  // namespace tuff
