#pragma once

#include <string>
#include <vector>

#include "moai/input/MOAISensor.h"

// A sensor whose readings only its host and the game understand: numbers, and a text.
class MOAICustomSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAICustomSensor)

  static constexpr size_t kMostNumbers = 64;
  static constexpr size_t kLongestText = size_t{64} << 10U;

  struct Event {
    USLuaSpread<double> numbers;
    std::string text;
  };

  MOAICustomSensor() { RTTI_SINGLE(MOAISensor) }
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override { mHasChanged = false; }
  void HandleEvent(const Event& event);

 private:
  Event mReading;
  bool mHasChanged = false;
};
