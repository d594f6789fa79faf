#pragma once

#include <unordered_set>

#include "moai/audio/BusLevel.h"
#include "moai/audio/MOAIVolume.h"

// One volume for a group of sounds and of other buses.
class MOAIUntzBus : public MOAIVolume {
  DECL_LUA_FACTORY(MOAIUntzBus)

  MOAIUntzBus();
  ~MOAIUntzBus() override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // A cycle is refused, and so is a long chain.
  void SetBus(MOAIUntzBus* bus) override;
  std::shared_ptr<const tuff::BusLevel> GetLevel() const { return mLevel; }

 protected:
  float ReadVolume() const override { return mLevel->volume; }
  void WriteVolume(float volume) override;

 private:
  int MeasureChainBelow() const;
  void LeaveBusAbove();

  std::shared_ptr<tuff::BusLevel> mLevel = std::make_shared<tuff::BusLevel>();
  USWeak<MOAIUntzBus> mBusAbove;  // Weak, as that bus may be deleted before this one.
  std::unordered_set<const MOAIUntzBus*> mBusesBelow;
};
