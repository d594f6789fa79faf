#include "moai/audio/AudioModule.h"

#include "moai/audio/MOAIUntzSampleBuffer.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/ScopedSounds.h"
#include "moai/core/FrameHooks.h"

namespace tuff {

Module AudioModule() {
  return {.start = [] {
    USLuaRegister<MOAIUntzSampleBuffer, MOAIUntzSound, MOAIUntzSystem>();
    FrameHooks::Get().Add([](double seconds) {
      ScopedSounds::Get().Update();
      MOAIUntzSystem::Get().Update(seconds);
    });
  }};
}

}  // namespace tuff
