#include "moai/sim/FramePacer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tuff {
namespace {

// Sums of steps and of intervals round differently; without this a due step could be a frame late.
constexpr double kGapTolerance = 1e-9;
// This limit keeps the window responsive, whatever the budget.
constexpr double kLongestSoak = 1;

}  // namespace

void FramePacer::RunPacedFrame(Driver& driver, double interval) {
  if (TakeZeroStep(driver)) return;
  const double start = driver.Now();
  FollowScreen(interval);
  mGap += RoundInterval(interval);

  if (Has(kLongDelay) && mGap > mSettings.longDelayThreshold * mSettings.step) {
    TakeStep(driver, mSettings.step);
    mGap = 0;
  }
  if (Has(kAllowBoost) && mGap > std::max(mSettings.boostThreshold * mSettings.step, 0.0)) {
    mIsOutOfStep = false;
    TakeStep(driver, mGap);
  } else {
    CatchUp(driver, start);
  }
  if (Has(kNoDeficit) && IsStepDue()) mGap = 0;
  if (Has(kNoSurplus) && mGap < 0) mGap = 0;
}

void FramePacer::FollowScreen(double interval) {
  constexpr double kForgivenPerFrame = 0.02;  // In steps. It exceeds a matching screen's drift.
  const double step = mSettings.step;
  const bool hadMatched = mScreen.Matches();
  mScreen.AddFrame(interval / step);
  if (!mScreen.Matches()) return;
  mIsOutOfStep = false;
  const double most = kForgivenPerFrame * step;
  mGap -= hadMatched ? std::clamp(std::remainder(mGap, step), -most, most) : std::fmod(mGap, step);
}

double FramePacer::GetProgress() const {
  return mIsOutOfStep ? std::clamp(mGap / mSettings.step, 0.0, 1.0) : 1;
}

void FramePacer::RunFixedFrame(Driver& driver, double step) {
  mIsOutOfStep = false;
  if (TakeZeroStep(driver)) return;
  for (uint32_t left = mSettings.stepMultiplier; left > 0; --left) TakeStep(driver, step);
  mGap = 0;
}

void FramePacer::CatchUp(Driver& driver, double start) {
  const double budget = mSettings.cpuBudget * mSettings.step;
  const auto budgetLeft = [&] { return budget - (driver.Now() - start); };
  const auto mayStep = [&] {
    return mSettings.stepMultiplier > 0 && IsStepDue() && budgetLeft() > 0;
  };

  if (Has(kForceStep) || mayStep()) TakeBatch(driver);
  while (Has(kAllowSpin) && mayStep()) TakeBatch(driver);
  if (Has(kAllowSoak)) {
    const double spare = budgetLeft() - mSettings.step;
    if (spare > 0) driver.Sleep(std::min(spare, kLongestSoak));
  }
}

double FramePacer::RoundInterval(double interval) const {
  const double nearest = std::round(interval / mSettings.step) * mSettings.step;
  return std::abs(interval - nearest) <= mSettings.timerError * mSettings.step ? nearest : interval;
}

bool FramePacer::TakeZeroStep(Driver& driver) {
  if (!mRestart && !Has(kResetClock)) return false;
  TakeGivenStep(driver, 0);
  return true;
}

void FramePacer::TakeGivenStep(Driver& driver, double seconds) {
  mIsOutOfStep = false;
  if (seconds == 0) {
    mRestart = false;
    mSettings.flags &= ~kResetClock;
  }
  mGap = seconds;
  TakeStep(driver, seconds);
}

void FramePacer::TakeStep(Driver& driver, double seconds) {
  driver.Step(seconds);
  mElapsed += seconds;
  mGap -= seconds;
}

void FramePacer::TakeBatch(Driver& driver) {
  mIsOutOfStep = !mScreen.Matches() && !Has(kForceStep) && mSettings.stepMultiplier == 1;
  for (uint32_t left = mSettings.stepMultiplier; left > 0; --left) TakeStep(driver, mSettings.step);
}

bool FramePacer::IsStepDue() const {
  return mGap >= mSettings.step * (mScreen.Matches() ? 0.5 : 1 - kGapTolerance);
}

void FrameRateMeter::AddInterval(double seconds) {
  if (seconds <= 0) return;
  mRates[mNext] = 1 / seconds;
  mNext = (mNext + 1) % mRates.size();
}

double FrameRateMeter::GetRate() const {
  return std::accumulate(mRates.begin(), mRates.end(), 0.0) / static_cast<double>(mRates.size());
}

}  // namespace tuff
