#include "moai/particles/ParticlesModule.h"

#include "moai/particles/MOAIParticleEmitter.h"
#include "moai/particles/MOAIParticleForce.h"
#include "moai/particles/MOAIParticlePexPlugin.h"
#include "moai/particles/MOAIParticleScript.h"
#include "moai/particles/MOAIParticleState.h"
#include "moai/particles/MOAIParticleSystem.h"

namespace tuff {

Module ParticlesModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIParticleCallbackPlugin)
    REGISTER_LUA_CLASS(MOAIParticleDistanceEmitter)
    REGISTER_LUA_CLASS(MOAIParticleForce)
    REGISTER_LUA_CLASS(MOAIParticlePexPlugin)
    REGISTER_LUA_CLASS(MOAIParticleScript)
    REGISTER_LUA_CLASS(MOAIParticleState)
    REGISTER_LUA_CLASS(MOAIParticleSystem)
    REGISTER_LUA_CLASS(MOAIParticleTimedEmitter)
  }};
}

}  // namespace tuff
