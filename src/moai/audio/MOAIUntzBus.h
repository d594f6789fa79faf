#pragma once

#include <unordered_set>

#include "moai/audio/BusLevel.h"
#include "moai/audio/MOAIVolume.h"
#include "moai/audio/ScopedSetting.h"

// One volume, and one set of effects, for a group of sounds and of other buses. An effect that is
// set inside a scope lasts until the scope stops.
class MOAIUntzBus : public MOAIVolume {
  DECL_LUA_FACTORY(MOAIUntzBus)

  MOAIUntzBus();
  ~MOAIUntzBus() override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // A cycle is refused, and so is a long chain.
  void SetBus(MOAIUntzBus* bus) override;
  std::shared_ptr<const tuff::BusLevel> GetLevel() const { return mLevel; }

  // Without a frequency, the filter is off.
  void SetLowPass(std::optional<float> hertz, float fadeSeconds);
  void SetHighPass(std::optional<float> hertz, float fadeSeconds);
  void SetReverb(float amount, float decay, float fadeSeconds);
  // Lowers this bus to a share of its volume while anything is heard on another.
  void DuckUnder(MOAIUntzBus* other, float volume, float fadeSeconds);
  // Advances the effects of all buses. Call it once a frame.
  static void UpdateAll(double seconds);

 protected:
  float ReadVolume() const override { return mLevel->volume; }
  void WriteVolume(float volume) override;

 private:
  // An amount that goes to its goal at a steady rate.
  struct Fade {
    struct Goal {
      float amount = 0;
      float seconds = 0;
    };

    // A goal of 0 seconds is reached at once. Without one, it returns to 0 as fast as it last
    // moved.
    float Advance(std::optional<Goal> wanted, float seconds);

    Goal goal;
    float amount = 0;
    float distance = 0;  // From where it set out to the goal.
  };

  struct Reverb {
    Fade::Goal goal;
    float decay;
  };

  struct Ducking {
    Fade::Goal goal;  // The share of the volume that is taken away.
    std::weak_ptr<const tuff::BusLevel> under;
  };

  void StartEffects();
  // Returns whether any level has changed.
  bool UpdateEffects(float seconds);
  int MeasureChainBelow() const;
  void LeaveBusAbove();

  std::shared_ptr<tuff::BusLevel> mLevel = std::make_shared<tuff::BusLevel>();
  USWeak<MOAIUntzBus> mBusAbove;  // Weak, as that bus may be deleted before this one.
  std::unordered_set<const MOAIUntzBus*> mBusesBelow;

  // A filter's amount is minus the logarithm of its shelf's gain, so it fades evenly by octaves.
  tuff::ScopedSetting<Fade::Goal> mLowPass;
  tuff::ScopedSetting<Fade::Goal> mHighPass;
  tuff::ScopedSetting<Reverb> mReverb;
  tuff::ScopedSetting<Ducking> mDucking;
  Fade mLowPassFade;
  Fade mHighPassFade;
  Fade mReverbFade;
  Fade mDuckingFade;
  bool mHasEffects = false;
};
