#pragma once

#include <vector>

#include "moai/particles/SpritePool.h"

class MOAIParticleState;

namespace tuff {

// Where a particle is born, and how it is moving.
struct ParticleSeed {
  Vec2 position{0};
  Vec2 velocity{0};
};

// A system's live particles, oldest first. An update cuts them into blocks of one state.
class TUFF_API ParticlePool {
 public:
  // `owner` keeps alive the states that particles are in. Scripts see its `color`.
  ParticlePool(USLuaObject& owner, const Color& color, SpritePool& sprites)
      : mOwner(owner), mColor(color), mSprites(sprites) {}

  // Kills all particles.
  void Reserve(size_t capacity, size_t registerCount);
  void SetCapped(bool capped) { mCapped = capped; }

  size_t GetCount() const { return mTable.GetRowCount(); }
  // The most particles that one burst can add.
  size_t GetRoom() const { return mCapped ? mCapacity - GetCount() : mCapacity; }

  // Returns how many were born.
  size_t Push(std::span<const ParticleSeed> seeds, MOAIParticleState& state);
  void Update(float step);

 private:
  // The STATE column holds indices into a list of these.
  struct Tenancy {
    USLuaMember<MOAIParticleState> state;
    size_t particles = 0;
  };

  uint32_t* GetTenancies() const { return mTable.GetColumn<uint32_t>(ParticleBlock::STATE); }
  ParticleBlock GetBlock(size_t first, size_t count) const;
  bool MakeRoomForPlugin(const MOAIParticleState& state);
  void Enter(size_t first, size_t count, MOAIParticleState& state);
  void Leave(uint32_t tenancy, size_t count);
  size_t MeasureBlock(size_t first, const MOAIParticleState* state, float step) const;
  void Expire(size_t first, size_t count, MOAIParticleState* next);
  void Kill(size_t first, size_t count);

  USLuaObject& mOwner;
  const Color& mColor;
  SpritePool& mSprites;
  ColumnQueue mTable;
  std::vector<Tenancy> mTenancies;
  std::vector<uint32_t> mDeadRows;  // Gathered during an update.
  size_t mCapacity = 0;
  size_t mRegisterCount = 0;
  bool mCapped = false;
};

}  // namespace tuff
