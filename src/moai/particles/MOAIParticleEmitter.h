#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/particles/ParticlePool.h"
#include "moai/transforms/MOAITransform.h"

class MOAIParticleSystem;

// Feeds a system with particles. They are made in the node update, when the emitter's place is
// known.
//
// A subclass decides when by calling Surge, usually from OnUpdate, and where by overriding
// MakeSeed.
class TUFF_API MOAIParticleEmitter : public MOAITransform, public MOAIAction {
 public:
  MOAIParticleEmitter();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }

  MOAIParticleSystem* GetSystem() const { return mSystem; }
  void SetSystem(MOAIParticleSystem* system);
  void SetAngle(float min, float max) { mAngle = {min, max}; }
  void SetMagnitude(float min, std::optional<float> max) {
    mMagnitude = tuff::RandomRange::Of(min, max);
  }
  void SetEmission(size_t min, std::optional<size_t> max);
  // One radius gives a disc, and two give a ring.
  void SetRadius(float radius, std::optional<float> outerRadius);
  void SetRect(float xMin, float yMin, float xMax, float yMax);

  // Asks for `total` particles, by default one burst.
  void Surge(std::optional<size_t> total = {});

 protected:
  void OnDepNodeUpdate() override;

  // Returns a new particle in the emitter's own space. It must not call Lua.
  virtual tuff::ParticleSeed MakeSeed(tuff::ParticleRandom& random);

  size_t DrawBurstSize() const;
  // Makes particles now, with `placement` in place of the world matrix.
  void Emit(size_t total, const tuff::Affine3D& placement);

 private:
  USLuaMember<MOAIParticleSystem> mSystem;
  std::optional<tuff::RandomRange> mRadius;  // If empty, mRect is used.
  tuff::Rect mRect;
  tuff::RandomRange mAngle{0, 360};
  tuff::RandomRange mMagnitude{0, 1};
  tuff::RandomRange mEmission{1, 1};
  size_t mWaiting = 0;
};

// Emits a burst at intervals while it is started.
class TUFF_API MOAIParticleTimedEmitter : public MOAIParticleEmitter {
  DECL_LUA_FACTORY(MOAIParticleTimedEmitter)

 public:
  MOAIParticleTimedEmitter();
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetFrequency(float min, std::optional<float> max) {
    mIntervals = tuff::RandomRange::Of(min, max);
  }

 protected:
  void OnUpdate(float step) override;

 private:
  tuff::RandomRange mIntervals{1, 1};
  float mInterval = 0;
  tuff::TimeSum mSinceBurst;
};

// Leaves a trail of bursts along its path, started or not.
class TUFF_API MOAIParticleDistanceEmitter : public MOAIParticleEmitter {
  DECL_LUA_FACTORY(MOAIParticleDistanceEmitter)

 public:
  MOAIParticleDistanceEmitter();
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetDistance(float min, std::optional<float> max) {
    mSpacings = tuff::RandomRange::Of(min, max);
  }
  // Starts the trail afresh, wherever the next update finds the emitter.
  void Reset() { mMark.reset(); }

 protected:
  void OnDepNodeUpdate() override;

 private:
  void LayTrail(tuff::Vec3 end);

  tuff::RandomRange mSpacings;
  float mSpacing = 0;
  std::optional<tuff::Vec3> mMark;  // Where the next burst will be.
};
