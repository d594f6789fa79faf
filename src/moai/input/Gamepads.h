#pragma once

#include <array>
#include <string_view>

#include "moai/core/MOAIContext.h"
#include "moai/core/Math.h"
#include "moai/input/MOAIInputDevice.h"

namespace tuff {

// The connected gamepads. Each is a device with the same sensors, whatever its make.
class Gamepads : public Service<Gamepads> {
 public:
  static constexpr int kSlotCount = 16;
  // The sensors' names, in the order of AKUGamepadControl: buttons, then triggers, then sticks.
  static constexpr auto kControlNames = std::to_array<std::string_view>(
      {"a", "b", "x", "y", "leftBumper", "rightBumper", "back", "start", "guide", "leftThumb",
       "rightThumb", "up", "right", "down", "left", "leftTrigger", "rightTrigger", "leftStick",
       "rightStick"});
  static constexpr int kFirstTrigger = 15;
  static constexpr int kFirstStick = 17;
  static constexpr int kControlCount = static_cast<int>(kControlNames.size());

  // Slots count from 0. These three act at once; hosts go through MOAIInputMgr's queue.
  void Connect(int slot, std::string_view name);
  void Disconnect(int slot);
  // A button or a trigger takes x, from 0 to 1.
  void SetControl(int slot, int control, Vec2 value);

  // Returns null if the slot has no gamepad.
  MOAIInputDevice* FindPad(int64_t slot) const;
  // A button gives 0 or 1 as x. An empty slot gives zeros.
  Vec2 GetControl(int slot, int control) const;
  void ResetSensors();

 private:
  std::array<USRef<MOAIInputDevice>, kSlotCount> mPads;
};

}  // namespace tuff
