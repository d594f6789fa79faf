#pragma once

#include "moai/particles/MOAIParticleEmitter.h"

class MOAIDeck;
class MOAILayer;
class MOAIParticlePexPlugin;
class MOAIParticleState;

// An emitter with a system of its own, which plays a .pex file for that file's duration. It stops
// when its last particle dies, and a stop takes the system out of its layer.
class MOAIEffect : public MOAIParticleEmitter {
  DECL_LUA_FACTORY(MOAIEffect)

 public:
  MOAIEffect();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override;

  // Returns a deck that is one unit wide. It is called again when the file is reloaded.
  using DeckMaker = USRef<MOAIDeck> (*)(const MOAIParticlePexPlugin& pex);

  static USRef<MOAIEffect> Play(MOAILayer& layer, MOAIParticlePexPlugin& pex, DeckMaker makeDeck);
  // Makes no more particles, and lets the others live out their time.
  void Finish() { mSecondsLeft = {}; }

 protected:
  void OnUpdate(float step) override;
  void OnStop() override;

 private:
  void FollowFile(MOAIParticleSystem& system, MOAIParticleState& state);
  void FollowReload();

  USLuaMember<MOAIParticlePexPlugin> mPex;
  uint32_t mPexLoadCount = 0;
  DeckMaker mMakeDeck = nullptr;
  tuff::TimeSum mSecondsLeft;
  float mParticlesPerSecond = 0;
  float mParticlesDue = 0;
  bool mHasJustSurged = false;  // A surge's particles are born after this step's IsDone.
};
