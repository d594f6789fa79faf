#pragma once

#include <vector>

#include "moai/particles/SpritePool.h"

class MOAIParticleForce;
class MOAIParticlePlugin;
class MOAIParticleScript;

// One stage of a particle's life: how long it lasts, what moves the particle and how it is drawn.
// Any number of systems may share a state.
class TUFF_API MOAIParticleState : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIParticleState)

 public:
  MOAIParticleState();
  void RegisterLuaFuncs(USLuaState& state) override;

  void PushForce(MOAIParticleForce& force);
  void ClearForces() { mForces.clear(); }
  void SetDamping(float damping) { mDamping = damping; }
  void SetMass(float min, std::optional<float> max) { mMass = tuff::RandomRange::Of(min, max); }
  void SetTerm(float min, std::optional<float> max) { mTerm = tuff::RandomRange::Of(min, max); }
  // Both setters freeze the script that they are given.
  void SetInitScript(MOAIParticleScript* script);
  void SetRenderScript(MOAIParticleScript* script);
  void SetPlugin(MOAIParticlePlugin* plugin);
  void SetNext(MOAIParticleState* next) { mNext.Set(*this, next); }

  MOAIParticleState* GetNext() const { return mNext; }
  size_t GetPluginColumnCount() const;
  // True if the result depends on a particle changing state before younger ones are updated.
  bool MustLeaveInOrder() const;

  // Both methods set the block's times. The block must have the plugin's columns.
  void Enter(tuff::ParticleBlock particles, tuff::SpritePool& sprites) const;
  void Update(tuff::ParticleBlock particles, float step, tuff::SpritePool& sprites) const;

 private:
  void Move(const tuff::ParticleBlock& particles, float step) const;
  void Render(const tuff::ParticleBlock& particles, tuff::SpritePool& sprites) const;

  std::vector<USLuaMember<MOAIParticleForce>> mForces;
  USLuaMember<MOAIParticleScript> mInitScript;
  USLuaMember<MOAIParticleScript> mRenderScript;
  USLuaMember<MOAIParticlePlugin> mPlugin;
  USLuaMember<MOAIParticleState> mNext;
  tuff::RandomRange mTerm{1, 1};
  tuff::RandomRange mMass{1, 1};
  float mDamping = 0;
};
