#pragma once

#include <memory>
#include <span>

#include "uslua/uslua.h"

namespace tuff {
class Mixer;
class OutputFinder;
}  // namespace tuff

// The sound output and the master volume.
class MOAIUntzSystem : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIUntzSystem)

  static constexpr int kDefaultRate = 44100;
  static constexpr int kLowestRate = 8000;
  static constexpr int kHighestRate = 192000;

  MOAIUntzSystem();
  ~MOAIUntzSystem() override;
  void RegisterLuaClass(USLuaState& state) override;

  // Opens the sound card, or none if the clock is virtual. Only the first call counts.
  void Initialize(int rate);
  // Initializes with the defaults if need be.
  const std::shared_ptr<tuff::Mixer>& GetMixer();
  // Null until the output is open.
  tuff::Mixer* FindMixer() const { return mMixer.get(); }

  // Replaces the sound card with a host that pulls the mix at this rate. Only its pulling then
  // advances the sounds.
  void UseHostOutput(int rate);
  bool HasHostOutput() const { return mHostRate != 0; }
  // Mixes the next frames for that host, as pairs of left and right.
  void RenderForHost(std::span<float> samples);

  int GetSampleRate() const;
  float GetVolume() const { return mVolume; }
  void SetVolume(float volume);

  // Call it once a frame. If nothing plays the mix, it advances the sounds by `seconds`.
  void Update(double seconds);
  // While a replay fast-forwards, no sound card is opened and only Skip advances the sounds. Call
  // it before any sound plays.
  void SetHurried(bool hurried);
  void Skip(double seconds);

 private:
  void OpenOutput(int rate);
  void FollowDefaultOutput();

  std::shared_ptr<tuff::Mixer> mMixer;
  std::unique_ptr<tuff::OutputFinder> mFinder;  // Null unless a sound card is wanted.
  float mVolume = 1;
  int mHostRate = 0;
  bool mIsHurried = false;
  bool mHasReportedSilence = false;
};
