#pragma once

#include <memory>

#include "moai/animation/MOAIEaseDriver.h"

class MOAIUntzSampleBuffer;

namespace tuff {
class SampleReader;
class Voice;
}  // namespace tuff

// A sound that a script plays. Playing does not keep it alive.
class MOAIUntzSound : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIUntzSound)

  enum : AttrId { ATTR_VOLUME = tuff::FirstAttrOf("MOAIUntzSound") };

  MOAIUntzSound();
  ~MOAIUntzSound() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Each stops and resets the sound. A failure warns and leaves it empty.
  void LoadFile(const std::string& path, bool inMemory);
  void LoadBuffer(const MOAIUntzSampleBuffer& buffer);
  // Null while the sound is empty.
  tuff::Voice* GetVoice() const { return mVoice.get(); }

  void SetVolume(float volume);
  // Without a length, these act at once and return null.
  USRef<MOAIEaseDriver> MoveVolume(float delta, float length, tuff::Ease ease);
  USRef<MOAIEaseDriver> SeekVolume(float goal, float length, tuff::Ease ease);

 private:
  void SetReader(std::unique_ptr<tuff::SampleReader> reader);
  float GetVolume() const;

  std::unique_ptr<tuff::Voice> mVoice;
};
