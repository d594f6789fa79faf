#pragma once

#include <functional>
#include <span>

#include "moai/particles/ParticleBlock.h"

// Native code that moves a state's particles and gives each a sprite, after the state's scripts.
// None of its methods may call Lua.
class TUFF_API MOAIParticlePlugin : public virtual USLuaObject {
 public:
  MOAIParticlePlugin();
  void RegisterLuaFuncs(USLuaState& state) override;

  // The number of registers that Moai would need a script to reserve.
  virtual size_t GetSize() const = 0;
  // The number of ParticleBlock's plugin columns that this plugin uses.
  virtual size_t GetColumnCount() const = 0;
  virtual bool MakesSprites() const { return true; }

  // Called as the particles enter the state.
  virtual void OnInit(const tuff::ParticleBlock& particles) = 0;
  // The sprites start white, unrotated and at their particles. Their colour is used as written:
  // OPACITY is plain alpha, and GLOW does nothing.
  virtual void OnRender(const tuff::ParticleBlock& particles, tuff::SpriteLanes& sprites) = 0;
};

// A plugin made of a host's functions, which see one particle at a time.
class TUFF_API MOAIParticleCallbackPlugin : public MOAIParticlePlugin {
  DECL_LUA_FACTORY(MOAIParticleCallbackPlugin)

 public:
  struct Particle {
    tuff::Vec2 position;
    tuff::Vec2 velocity;
    // Those that the system has reserved are shared with scripts.
    std::span<float> registers;
  };

  struct Sprite {
    tuff::Vec2 position;
    float rotation = 0;
    tuff::Vec2 scale{1};
    tuff::Color color{1};
    int32_t index = 1;
  };

  using InitFunc = std::function<void(Particle& particle)>;
  // `t0` and `t1` are the elapsed fractions of the term, before and after this update.
  using RenderFunc =
      std::function<void(Particle& particle, Sprite& sprite, float t0, float t1, float term)>;

  MOAIParticleCallbackPlugin();

  // Either function may be empty. `size` is the number of registers that they get.
  void Init(InitFunc init, RenderFunc render, size_t size);

  size_t GetSize() const override { return mRegisters.size(); }
  size_t GetColumnCount() const override { return mRegisters.size(); }
  bool MakesSprites() const override { return static_cast<bool>(mRender); }
  void OnInit(const tuff::ParticleBlock& particles) override;
  void OnRender(const tuff::ParticleBlock& particles, tuff::SpriteLanes& sprites) override;

 private:
  Particle Load(const tuff::ParticleBlock& particles, size_t lane);
  void Store(const Particle& particle, const tuff::ParticleBlock& particles, size_t lane) const;

  InitFunc mInit;
  RenderFunc mRender;
  std::vector<float> mRegisters;  // The current particle's registers.
};
