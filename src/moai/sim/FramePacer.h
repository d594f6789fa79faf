#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "moai/sim/RefreshMatcher.h"

namespace tuff {

// Decides which steps a frame takes. It knows nothing of Lua or of any real clock.
//
// The *gap* is how far the simulation is behind the device's clock; a *batch* is as many steps as
// the multiplier says. On a screen that refreshes at nearly the step's rate, the screen sets the
// pace: the gap is rounded to whole steps, and what is left over is forgiven.
class FramePacer {
 public:
  enum Flag : uint32_t {
    kForceStep = 1,
    kAllowBoost = 2,
    kAllowSpin = 4,
    kNoDeficit = 8,
    kNoSurplus = 16,
    kLongDelay = 32,
    kResetClock = 64,
    kAllowSoak = 128,
  };

  // Thresholds, the budget and the error are in steps. A step may change any of these.
  struct Settings {
    double step = 1.0 / 60;
    double boostThreshold = 3;
    double longDelayThreshold = 10;
    double cpuBudget = 2;
    double timerError = 0;
    uint32_t stepMultiplier = 1;
    uint32_t flags = kAllowSpin | kLongDelay;
  };

  class Driver {
   public:
    virtual ~Driver() = default;
    virtual double Now() = 0;
    virtual void Sleep(double seconds) = 0;
    virtual void Step(double seconds) = 0;
  };

  Settings& GetSettings() { return mSettings; }
  double GetElapsedTime() const { return mElapsed; }
  // Whether frames fall between the ends of steps. During a step, it tells of that step.
  bool IsOutOfStep() const { return mIsOutOfStep; }
  // How much of the last step a frame should show for motion to look even, from 0 to 1.
  double GetProgress() const;

  // Runs a frame that starts `interval` seconds after the last one, under the rules of the flags.
  void RunPacedFrame(Driver& driver, double interval);
  // Runs a frame of one batch, whatever the time.
  void RunFixedFrame(Driver& driver, double step);
  // Takes a step whose length the caller has chosen, such as a replay's, and clears the gap.
  void TakeGivenStep(Driver& driver, double seconds);
  // Makes the next frame a step of length zero.
  void Restart() { mRestart = true; }

 private:
  bool Has(Flag flag) const { return (mSettings.flags & flag) != 0; }
  double RoundInterval(double interval) const;
  void TakeStep(Driver& driver, double seconds);
  void FollowScreen(double interval);
  bool TakeZeroStep(Driver& driver);
  void TakeBatch(Driver& driver);
  void CatchUp(Driver& driver, double start);
  bool IsStepDue() const;

  Settings mSettings;
  RefreshMatcher mScreen;
  double mElapsed = 0;
  double mGap = 0;
  bool mRestart = true;
  bool mIsOutOfStep = false;
};

// The mean frame rate over the last frames.
class FrameRateMeter {
 public:
  void AddInterval(double seconds);
  double GetRate() const;

 private:
  std::array<double, 30> mRates{};
  size_t mNext = 0;
};

}  // namespace tuff
