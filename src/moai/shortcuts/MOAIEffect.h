#pragma once

#include "moai/particles/MOAIParticleEmitter.h"

class MOAIDeck;
class MOAILayer;
class MOAIParticlePexPlugin;

// An emitter with a system of its own, which plays a .pex file for that file's duration. It stops
// when its last particle dies, and a stop takes the system out of its layer.
class MOAIEffect : public MOAIParticleEmitter {
  DECL_LUA_FACTORY(MOAIEffect)

 public:
  MOAIEffect();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override;

  // `deck` must be one unit wide.
  static USRef<MOAIEffect> Play(MOAILayer& layer, MOAIParticlePexPlugin& pex, MOAIDeck& deck);
  // Makes no more particles, and lets the others live out their time.
  void Finish() { mSecondsLeft = {}; }

 protected:
  void OnUpdate(float step) override;
  void OnStop() override;

 private:
  tuff::TimeSum mSecondsLeft;
  float mParticlesPerSecond = 0;
  float mParticlesDue = 0;
  bool mHasJustSurged = false;  // A surge's particles are born after this step's IsDone.
};
