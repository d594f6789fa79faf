#pragma once

#include <array>
#include <bitset>

#include "moai/input/MOAISensor.h"

// A key's code follows the player's layout. Its position is the code that the US layout has there.
class MOAIKeyboardSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAIKeyboardSensor)

  static constexpr int kShift = 256;
  static constexpr int kControl = 257;
  static constexpr int kAlt = 258;
  static constexpr int kKeyCount = 512;

  struct Event {
    int code;
    bool down;
    bool isCharacter = false;  // Typed text: the code is Unicode, and no key changes.
    int position = 0;          // 0 means the same as the code.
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
  bool IsPositionDown(int position) const { return IsKey(position) && mHeldPositions[position]; }
  // True once the host has sent the code of a capital letter, as some do under Shift.
  bool HasReportedCapitals() const { return mHasReportedCapitals; }
  static bool IsKey(int code) { return code >= 0 && code < kKeyCount; }

 private:
  static constexpr int kCharCallbackId = kCallbackId + 1;

  void SetCharCallback(USLuaFunction callback);

  std::array<tuff::ButtonState, kKeyCount> mKeys;
  std::bitset<kKeyCount> mHeldPositions;
  USLuaCallback mCharCallback;
  bool mHasEdges = false;
  bool mHasReportedCapitals = false;
};
