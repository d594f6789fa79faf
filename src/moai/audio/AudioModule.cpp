#include "moai/audio/AudioModule.h"

#include "moai/audio/MOAIUntzSampleBuffer.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/ScopedSounds.h"
#include "moai/core/FrameHooks.h"

namespace tuff {

Module AudioModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIUntzSampleBuffer)
    REGISTER_LUA_CLASS(MOAIUntzSound)
    REGISTER_LUA_CLASS(MOAIUntzSystem)
    FrameHooks::Get().Add([](double seconds) {
      ScopedSounds::Get().Update();
      MOAIUntzSystem::Get().Update(seconds);
    });
  }};
}

}  // namespace tuff
