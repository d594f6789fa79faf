#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "moai/core/MOAIContext.h"

namespace tuff {

// The device's time and the count of frames drawn. The time is real until a host takes it over.
class Clock : public Service<Clock> {
 public:
  double GetDeviceTime() const { return mVirtualTime ? *mVirtualTime : GetRealTime() + mOffset; }
  // Sets the time, which then keeps running.
  void SetDeviceTime(double seconds) {
    if (mVirtualTime) mVirtualTime = seconds;
    mOffset = seconds - GetRealTime();
  }
  double GetRealTime() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - mOrigin).count();
  }

  bool IsVirtual() const { return mVirtualTime.has_value(); }
  // From the first call on, the device's time moves only by these calls.
  void AdvanceVirtualTime(double seconds) { mVirtualTime = mVirtualTime.value_or(0) + seconds; }

  // The length of the game's fixed step, for modules below the loop.
  double GetStep() const { return mStep; }
  void SetStep(double seconds) { mStep = seconds; }

  uint32_t GetFramesDrawn() const { return mFramesDrawn; }
  void CountFrameDrawn() { ++mFramesDrawn; }

 private:
  std::chrono::steady_clock::time_point mOrigin = std::chrono::steady_clock::now();
  std::optional<double> mVirtualTime;
  double mOffset = 0;
  double mStep = 1.0 / 60;
  uint32_t mFramesDrawn = 0;
};

}  // namespace tuff
