#pragma once

#include "moai/audio/BusLevel.h"
#include "moai/audio/MOAIVolume.h"

// One volume for a group of sounds and of other buses.
class MOAIUntzBus : public MOAIVolume {
  DECL_LUA_FACTORY(MOAIUntzBus)

  MOAIUntzBus();
  void RegisterLuaFuncs(USLuaState& state) override;

  // A cycle is refused, and so is a long chain.
  void SetBus(MOAIUntzBus* bus) override;
  std::shared_ptr<const tuff::BusLevel> GetLevel() const { return mLevel; }

 protected:
  float ReadVolume() const override { return mLevel->volume; }
  void WriteVolume(float volume) override;

 private:
  std::shared_ptr<tuff::BusLevel> mLevel = std::make_shared<tuff::BusLevel>();
  int mLongestChainBelow = 0;  // That it has ever had.
};
