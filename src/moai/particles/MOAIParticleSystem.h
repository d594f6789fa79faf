#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/particles/ParticlePool.h"
#include "moai/scene/MOAIProp.h"

// As an action, it moves its particles, whose states turn them into sprites. As a prop, it draws
// the sprites of the last update with its deck.
class TUFF_API MOAIParticleSystem : public MOAIProp, public MOAIAction {
  DECL_LUA_FACTORY(MOAIParticleSystem)

 public:
  MOAIParticleSystem();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;
  bool IsDone() override { return false; }

  void ReserveParticles(size_t count, size_t registerCount) {
    mParticles.Reserve(count, registerCount);
  }
  void ReserveSprites(size_t count);
  void ReserveStates(size_t count) { USReserve(mStates, count); }
  // Slots count from 1.
  MOAIParticleState* GetState(int slot) const;
  void SetState(int slot, MOAIParticleState& state);

  // A capped pool that is full takes nothing; any other replaces its oldest entry.
  void CapParticles(bool capped) { mParticles.SetCapped(capped); }
  void CapSprites(bool capped) { mSprites.SetCapped(capped); }
  // A system that does not compute its bounds is never culled.
  void SetComputeBounds(bool compute);

  bool IsIdle() const { return mParticles.GetCount() == 0; }
  // Particles start in state 1. Returns how many were born.
  size_t PushParticles(std::span<const tuff::ParticleSeed> seeds);
  // Pushes `total` results of `makeSeed()`, or as many as could survive the burst.
  template <class MakeSeed>
  void Surge(size_t total, MakeSeed makeSeed) {
    std::array<tuff::ParticleSeed, 64> seeds;
    for (total = std::min(total, mParticles.GetRoom()); total != 0;) {
      const size_t count = std::min(total, seeds.size());
      std::generate_n(seeds.begin(), count, makeSeed);
      if (PushParticles({seeds.data(), count}) < count) return;
      total -= count;
    }
  }

  const tuff::SpritePool& GetSprites() const { return mSprites; }
  bool PushSprite(float x, float y, float rotation, float xScale, float yScale);
  // These two change the newest sprite.
  void SetSpriteColor(float red, float green, float blue, float alpha);
  void SetSpriteDeckIdx(uint32_t index);
  void ClearSprites();

 protected:
  void OnUpdate(float step) override;
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;

 private:
  void OnSpritesChanged();

  tuff::SpritePool mSprites;
  tuff::ParticlePool mParticles;
  std::vector<USLuaMember<MOAIParticleState>> mStates;
  bool mComputesBounds = false;
};
