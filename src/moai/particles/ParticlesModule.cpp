#include "moai/core/MOAIContext.h"
#include "moai/particles/MOAIParticleEmitter.h"
#include "moai/particles/MOAIParticleForce.h"
#include "moai/particles/MOAIParticlePexPlugin.h"
#include "moai/particles/MOAIParticleScript.h"
#include "moai/particles/MOAIParticleState.h"
#include "moai/particles/MOAIParticleSystem.h"

namespace tuff {

Module ParticlesModule() {
  return {.start = USLuaRegister<MOAIParticleCallbackPlugin, MOAIParticleDistanceEmitter,
                                 MOAIParticleForce, MOAIParticlePexPlugin, MOAIParticleScript,
                                 MOAIParticleState, MOAIParticleSystem, MOAIParticleTimedEmitter>};
}

}  // namespace tuff
