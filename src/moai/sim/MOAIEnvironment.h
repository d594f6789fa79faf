#pragma once

#include "moai/core/MOAIEventSource.h"

// Facts about the device and the game, as plain fields of the class table.
class MOAIEnvironment : public MOAIGlobalEventSource {
  DECL_LUA_SINGLETON(MOAIEnvironment)

 public:
  enum Event : uint32_t { EVENT_VALUE_CHANGED };

  MOAIEnvironment();
  void RegisterLuaClass(USLuaState& state) override;

  // Stores the field and fires EVENT_VALUE_CHANGED.
  template <class T>
  void SetValue(std::string_view key, const T& value) {
    const USLuaScope scope;
    scope.Push(value);
    SetLuaValue(key, {scope, scope.GetTop()});
  }
  void SetResolution(int width, int height);

 private:
  void SetLuaValue(std::string_view key, USLuaValue value);
};
