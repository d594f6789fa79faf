#include <doctest/doctest.h>

#include <cmath>
#include <random>
#include <utility>
#include <vector>

#include "moai/sim/FramePacer.h"

namespace {

using tuff::FramePacer;
using Steps = std::vector<double>;

// A pacer past its zero step, whose step is one second long, on a clock that only the test moves.
struct PacedLoop : FramePacer::Driver {
  explicit PacedLoop(uint32_t flags) {
    settings.step = 1;
    settings.flags = flags;
    REQUIRE(Frame(100) == Steps{0});
  }

  Steps Frame(double interval) {
    pacer.RunPacedFrame(*this, interval);
    return std::exchange(steps, {});
  }

  double Now() override { return now; }
  void Sleep(double seconds) override { slept += seconds; }
  void Step(double seconds) override {
    steps.push_back(seconds);
    now += stepCost;
  }

  FramePacer pacer;
  FramePacer::Settings& settings = pacer.GetSettings();
  Steps steps;
  double now = 0;
  double slept = 0;
  double stepCost = 0;
};

// A screen's refreshes, which the loop notices up to a millisecond late.
class Screen {
 public:
  explicit Screen(double hertz) : mPeriod(60 / hertz) {}

  // In steps of 1/60 s.
  double NextInterval() {
    const double delay = 0.06 * static_cast<double>(mRandom() % 1000) / 1000;
    return mPeriod + delay - std::exchange(mDelay, delay);
  }

 private:
  std::minstd_rand mRandom;  // NOLINT(cert-msc*): the test must be repeatable
  double mPeriod;
  double mDelay = 0;
};

}  // namespace

TEST_CASE("a step waits until a whole one is due, and the remainder is kept") {
  PacedLoop loop(0);
  CHECK(loop.Frame(0.75).empty());
  CHECK(loop.Frame(0.75) == Steps{1});
  CHECK(loop.Frame(0.5) == Steps{1});
  CHECK(loop.pacer.GetElapsedTime() == 2);
}

TEST_CASE("without spinning a lag is made up one batch a frame") {
  PacedLoop loop(0);
  CHECK(loop.Frame(2) == Steps{1});
  CHECK(loop.Frame(0) == Steps{1});
  CHECK(loop.Frame(0).empty());
}

TEST_CASE("spinning makes up a lag in one frame, as far as the budget goes") {
  PacedLoop loop(FramePacer::kAllowSpin);
  CHECK(loop.Frame(3) == Steps{1, 1, 1});
  loop.stepCost = 1;
  CHECK(loop.Frame(3) == Steps{1, 1});
  CHECK(loop.Frame(0) == Steps{1});
}

TEST_CASE("a long delay costs one step and is then forgotten") {
  PacedLoop loop(FramePacer::Settings().flags);
  CHECK(loop.Frame(10).size() == 10);
  CHECK(loop.Frame(11) == Steps{1});
  CHECK(loop.Frame(0.5).empty());
}

TEST_CASE("a boost covers the lag in one step, in place of the forced one") {
  PacedLoop loop(FramePacer::kAllowBoost | FramePacer::kForceStep);
  CHECK(loop.Frame(3.5) == Steps{3.5});
  CHECK(loop.Frame(3) == Steps{1});
}

TEST_CASE("the fixed preset takes one step a frame and keeps no debt either way") {
  PacedLoop loop(FramePacer::kForceStep | FramePacer::kNoDeficit | FramePacer::kNoSurplus);
  CHECK(loop.Frame(50) == Steps{1});
  CHECK(loop.Frame(0) == Steps{1});
  loop.settings.flags = FramePacer::kAllowSpin;
  CHECK(loop.Frame(1) == Steps{1});
}

TEST_CASE("forced steps run ahead of the clock, which must then catch up") {
  PacedLoop loop(FramePacer::kForceStep);
  CHECK(loop.Frame(0) == Steps{1});
  loop.settings.flags = 0;
  CHECK(loop.Frame(1).empty());
}

TEST_CASE("soaking sleeps for what is left of the budget, less a step") {
  PacedLoop loop(FramePacer::kAllowSoak);
  loop.stepCost = 0.25;
  loop.Frame(1);
  CHECK(loop.slept == 0.75);
}

TEST_CASE("a batch is as many steps as the multiplier, but a zero step is single") {
  PacedLoop loop(FramePacer::kAllowSpin);
  loop.settings.stepMultiplier = 3;
  CHECK(loop.Frame(1) == Steps{1, 1, 1});
  loop.settings.flags |= FramePacer::kResetClock;
  CHECK(loop.Frame(5) == Steps{0});
  CHECK(loop.settings.flags == FramePacer::kAllowSpin);
  CHECK(loop.Frame(0.5).empty());
}

TEST_CASE("a multiplier of zero takes no steps and does not spin") {
  PacedLoop loop(FramePacer::kAllowSpin);
  loop.settings.stepMultiplier = 0;
  CHECK(loop.Frame(5).empty());
}

TEST_CASE("the timer error rounds a frame that is nearly whole steps") {
  PacedLoop loop(FramePacer::kAllowSpin);
  loop.settings.timerError = 0.125;
  CHECK(loop.Frame(1.875) == Steps{1, 1});
  CHECK(loop.Frame(0.75).empty());
}

TEST_CASE("a screen within 1% of the step's rate gets exactly one step a frame") {
  for (const double hertz : {59.41, 59.94, 60.0, 60.05, 60.59}) {
    CAPTURE(hertz);
    PacedLoop loop(FramePacer::Settings().flags);
    Screen screen(hertz);
    int irregular = 0;
    for (int frame = 0; frame < 3600; ++frame) {
      if (loop.Frame(screen.NextInterval()).size() != 1 || loop.pacer.IsOutOfStep()) ++irregular;
    }
    CHECK(irregular == 0);
  }
}

TEST_CASE("on any other screen the time shown follows the clock, one step behind") {
  for (const double hertz : {50.0, 58.0, 62.0, 75.0, 120.0, 144.0, 240.0}) {
    CAPTURE(hertz);
    PacedLoop loop(FramePacer::Settings().flags);
    Screen screen(hertz);
    const auto shown = [&] { return loop.pacer.GetElapsedTime() - 1 + loop.pacer.GetProgress(); };
    for (int frame = 0; frame < 20; ++frame) loop.Frame(screen.NextInterval());
    double worst = 0;
    for (int frame = 0; frame < 3600; ++frame) {
      const double interval = screen.NextInterval();
      const double before = shown();
      loop.Frame(interval);
      worst = std::max(worst, std::abs(shown() - before - interval));
    }
    CHECK(worst < 1e-6);
  }
}

TEST_CASE("a missed refresh is made up at once, and a window may move to another screen") {
  PacedLoop loop(FramePacer::Settings().flags);
  const auto countSteps = [&](double hertz, int frames) {
    Screen screen(hertz);
    size_t steps = 0;
    for (int frame = 0; frame < frames; ++frame) steps += loop.Frame(screen.NextInterval()).size();
    return static_cast<double>(steps);
  };
  CHECK(countSteps(59.94, 200) == 200);
  CHECK(loop.Frame(1.98).size() == 2);
  CHECK(countSteps(59.94, 200) == 200);
  CHECK(std::abs(countSteps(144, 1440) - 600) <= 1);
  CHECK(loop.pacer.IsOutOfStep());
  countSteps(59.94, 130);
  CHECK(countSteps(59.94, 3000) == 3000);
  CHECK(loop.pacer.GetProgress() == 1);
}

TEST_CASE("the frame rate is a mean of 30 frames, in which missing ones count as zero") {
  tuff::FrameRateMeter meter;
  meter.AddInterval(1.0 / 60);
  CHECK(meter.GetRate() == doctest::Approx(2));
  for (int frame = 0; frame < 30; ++frame) meter.AddInterval(0.1);
  CHECK(meter.GetRate() == doctest::Approx(10));
}
