#include "moai/particles/MOAIParticlePlugin.h"

using tuff::ParticleBlock;
using tuff::SpriteLanes;

MOAIParticlePlugin::MOAIParticlePlugin() { RTTI_SINGLE(USLuaObject) }

void MOAIParticlePlugin::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIParticlePlugin::GetSize>(
      "getSize", "Returns the number of registers to give to reserveParticles.");
}

MOAIParticleCallbackPlugin::MOAIParticleCallbackPlugin() { RTTI_SINGLE(MOAIParticlePlugin) }

void MOAIParticleCallbackPlugin::Init(InitFunc init, RenderFunc render, size_t size) {
  if (size > tuff::kMaxParticleRegisters) {
    USRefuse<"particles.pluginRegisters", "a plugin can have at most {} registers, not {}">(
        tuff::kMaxParticleRegisters, size);
  }
  mInit = std::move(init);
  mRender = std::move(render);
  mRegisters.resize(size);
}

// The plugin's columns follow the reserved registers, and so make up for any that are missing.
MOAIParticleCallbackPlugin::Particle MOAIParticleCallbackPlugin::Load(
    const ParticleBlock& particles, size_t lane) {
  for (size_t i = 0; i < mRegisters.size(); ++i) {
    mRegisters[i] = particles[ParticleBlock::FIRST_REGISTER + i][lane];
  }
  return {{particles[ParticleBlock::X][lane], particles[ParticleBlock::Y][lane]},
          {particles[ParticleBlock::DX][lane], particles[ParticleBlock::DY][lane]},
          mRegisters};
}

void MOAIParticleCallbackPlugin::Store(const Particle& particle, const ParticleBlock& particles,
                                       size_t lane) const {
  particles[ParticleBlock::X][lane] = particle.position.x;
  particles[ParticleBlock::Y][lane] = particle.position.y;
  particles[ParticleBlock::DX][lane] = particle.velocity.x;
  particles[ParticleBlock::DY][lane] = particle.velocity.y;
  for (size_t i = 0; i < mRegisters.size(); ++i) {
    particles[ParticleBlock::FIRST_REGISTER + i][lane] = mRegisters[i];
  }
}

void MOAIParticleCallbackPlugin::OnInit(const ParticleBlock& particles) {
  for (size_t lane = 0; mInit && lane < particles.count; ++lane) {
    Particle particle = Load(particles, lane);
    mInit(particle);
    Store(particle, particles, lane);
  }
}

void MOAIParticleCallbackPlugin::OnRender(const ParticleBlock& particles, SpriteLanes& sprites) {
  for (size_t lane = 0; lane < particles.count; ++lane) {
    Particle particle = Load(particles, lane);
    Sprite sprite{particle.position};
    mRender(particle, sprite, particles.timeBefore[lane], particles.time[lane],
            particles[ParticleBlock::TERM][lane]);
    Store(particle, particles, lane);
    sprites[SpriteLanes::X_LOC][lane] = sprite.position.x;
    sprites[SpriteLanes::Y_LOC][lane] = sprite.position.y;
    sprites[SpriteLanes::ROT][lane] = sprite.rotation;
    sprites[SpriteLanes::X_SCL][lane] = sprite.scale.x;
    sprites[SpriteLanes::Y_SCL][lane] = sprite.scale.y;
    sprites[SpriteLanes::RED][lane] = sprite.color.r;
    sprites[SpriteLanes::GREEN][lane] = sprite.color.g;
    sprites[SpriteLanes::BLUE][lane] = sprite.color.b;
    sprites[SpriteLanes::OPACITY][lane] = sprite.color.a;
    sprites[SpriteLanes::IDX][lane] = static_cast<float>(sprite.index);
  }
}
