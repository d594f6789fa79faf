#pragma once

#include "moai/particles/MOAIParticlePlugin.h"
#include "moai/particles/PexFile.h"

// Moves and draws particles as a .pex file says. Its getters give the rest of the file, for a
// script to set up the system, the state and the emitter with.
class MOAIParticlePexPlugin : public MOAIParticlePlugin {
  DECL_LUA_FACTORY(MOAIParticlePexPlugin)

 public:
  explicit MOAIParticlePexPlugin(tuff::PexFile file = {});
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Warns and returns null if the file cannot be read.
  static USRef<MOAIParticlePexPlugin> Load(std::string_view path);

  const tuff::PexFile& GetFile() const { return mFile; }
  // The burst size and interval that keep the file's number of particles alive.
  float GetEmission() const;
  float GetFrequency() const { return GetEmission() * GetSecondsPerParticle(); }

  size_t GetSize() const override;
  size_t GetColumnCount() const override;
  void OnInit(const tuff::ParticleBlock& particles) override;
  void OnRender(const tuff::ParticleBlock& particles, tuff::SpriteLanes& sprites) override;

 private:
  float GetSecondsPerParticle() const;

  tuff::PexFile mFile;
};
