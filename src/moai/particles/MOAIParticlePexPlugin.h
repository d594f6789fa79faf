#pragma once

#include "moai/gfx/MOAITexture.h"
#include "moai/particles/MOAIParticlePlugin.h"
#include "moai/particles/PexFile.h"

// Moves and draws particles as a .pex file says. Its getters give the rest of the file, for a
// script to set up the system, the state and the emitter with.
class MOAIParticlePexPlugin : public MOAIParticlePlugin, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAIParticlePexPlugin)

 public:
  MOAIParticlePexPlugin();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Warns and returns null if the file cannot be read.
  static USRef<MOAIParticlePexPlugin> Load(std::string_view path);
  bool Reload(const tuff::FileChange& change) override;
  // Returns a plugin for the same file, whose y runs the other way.
  MOAIParticlePexPlugin* GetFlipped();

  const tuff::PexFile& GetFile() const { return mFile; }
  MOAITexture* GetEmbeddedTexture() const { return mEmbeddedTexture; }
  // The count changes with every load.
  uint32_t GetLoadCount() const { return mLoadCount; }
  // The burst size and interval that keep the file's number of particles alive.
  float GetEmission() const;
  float GetFrequency() const { return GetEmission() * GetSecondsPerParticle(); }

  size_t GetSize() const override;
  size_t GetColumnCount() const override;
  void OnInit(const tuff::ParticleBlock& particles) override;
  void OnRender(const tuff::ParticleBlock& particles, tuff::SpriteLanes& sprites) override;

 private:
  void SetFile(tuff::PexFile file);
  void UpdateFlipped();
  float GetSecondsPerParticle() const;

  tuff::PexFile mFile;
  std::string mPath;
  uint32_t mLoadCount = 0;
  USLuaMember<MOAITexture> mEmbeddedTexture;
  USLuaMember<MOAIParticlePexPlugin> mFlipped;
  USLuaMember<MOAIParticlePexPlugin> mOriginal;  // Of a flipped one; it does the reloading.
};
