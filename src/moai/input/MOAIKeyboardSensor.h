#pragma once

#include <array>

#include "moai/input/MOAISensor.h"

class MOAIKeyboardSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAIKeyboardSensor)

  static constexpr int kShift = 256;
  static constexpr int kControl = 257;
  static constexpr int kAlt = 258;
  static constexpr int kKeyCount = 512;

  struct Event {
    int code;
    bool down;
    bool isCharacter = false;  // Then the code is Unicode's, and no key changes.
  };

  MOAIKeyboardSensor();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override;
  // Drops a code that is out of range; such keys are always up.
  void HandleEvent(const Event& event);

  tuff::ButtonState GetKey(int code) const {
    return IsKey(code) ? mKeys[static_cast<size_t>(code)] : tuff::ButtonState();
  }

 private:
  static bool IsKey(int code) { return code >= 0 && code < kKeyCount; }

  std::array<tuff::ButtonState, kKeyCount> mKeys;
  USLuaCallback mCharCallback;
  bool mHasEdges = false;
};
