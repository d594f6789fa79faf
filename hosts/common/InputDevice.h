#pragma once

#include <optional>
#include <string_view>

namespace tuff::host {

// Replays store these numbers.
enum class Sensor {
  Keyboard,
  Pointer,
  MouseLeft,
  MouseMiddle,
  MouseRight,
  MouseWheel,
  Touch,
  Mouse4,
  Mouse5
};

// Finds a sensor by the name that scripts use.
std::optional<Sensor> FindSensor(std::string_view name);

// MOAIInputMgr.device in the current context. Both the window and an input file feed it.
class InputDevice {
 public:
  // With `hasTouch`, the left button and the pointer also act as a finger.
  explicit InputDevice(bool hasTouch);

  static void SetKey(int code, bool down, int position);
  static void Type(int unicode);
  static void TurnWheel(float notches);
  void MovePointer(int x, int y);
  void SetButton(Sensor button, bool down);
  // For the fingers besides the one that drives the pointer. `finger` is not negative.
  static void SetOtherFinger(int finger, bool down, int x, int y);

 private:
  void ReportFinger() const;

  int mX = 0;
  int mY = 0;
  bool mHasTouch;
  bool mIsTouching = false;
};

}  // namespace tuff::host
