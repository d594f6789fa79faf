#include "AudioTest.h"
#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAINodeMgr.h"

namespace {

// A sound whose every sample is 0.2.
class SteadyTest : public AudioTest {
 public:
  SteadyTest() {
    Write("steady.wav", Samples(kRate, 0.2f));
    Run("sound = MOAIUntzSound.new(); sound:load('steady.wav')");
  }

  // Past the ramp that the mixer gives each change.
  static std::pair<float, float> Listen() {
    Mix(2048);
    const Samples stereo = Mix(1);
    return {stereo[0], stereo[1]};
  }

  static void Step(float seconds) {
    MOAIActionMgr::Get().Update(seconds);
    MOAINodeMgr::Get().Update();
  }
};

doctest::Approx About(double level) { return doctest::Approx(level).epsilon(0.002); }

}  // namespace

TEST_CASE_FIXTURE(SteadyTest, "nested buses multiply a playing sound's volume") {
  Run("master, effects = MOAIUntzBus.new(), MOAIUntzBus.new()\n"
      "effects:setBus(master); sound:setBus(effects); sound:setVolume(0.5); sound:play()");
  CHECK(Listen().first == About(0.1));
  Run("master:setVolume(0.5); effects:setVolume(0.5)");
  CHECK(Listen().first == About(0.025));
  Run("master:setBus(effects)");
  CHECK(!TakeLog().empty());
  Run("sound:setBus(nil)");
  CHECK(Listen().first == About(0.1));
}

TEST_CASE_FIXTURE(SteadyTest, "voices overlap, outlive the collector, and end with their sound") {
  Run("sound:playVoice(); sound:playVoice(0.5); collectgarbage()");
  CHECK(Listen().first == About(0.3));
  Run("sound:stop()");
  CHECK(Listen().first == About(0));
  Run("for _ = 1, 40 do sound:playVoice(0.1) end");
  CHECK(Listen().first == About(16 * 0.02));
}

TEST_CASE_FIXTURE(SteadyTest, "a pan turns the other side down") {
  Run("sound:play(); sound:setPan(-1)");
  auto [left, right] = Listen();
  CHECK(left == About(0.2));
  CHECK(right == About(0));
  Run("sound:setPan(0.5)");
  std::tie(left, right) = Listen();
  CHECK(right == About(0.2));
  CHECK((left > 0.05 && left < 0.19));
}

TEST_CASE_FIXTURE(SteadyTest, "a pitch of 2 is an octave up") {
  Write("tone.wav", Sine(441, kRate, 3 * kRate));
  Run("sound:load('tone.wav'); sound:setPitch(2); sound:play()");
  const Samples heard = MixLeft(kRate / 10);
  int rises = 0;
  for (size_t i = 1; i < heard.size(); ++i) rises += heard[i - 1] < 0 && heard[i] >= 0;
  CHECK(std::abs(rises - 88) <= 1);
}

TEST_CASE_FIXTURE(SteadyTest, "a fade replaces the one that is running") {
  Run("sound:play(); sound:fadeTo(0, 1)");
  Step(0);
  Step(0.5f);
  CHECK(Listen().first == About(0.1));
  Run("sound:fadeTo(0.8, 1)");
  Step(0);
  Step(1);
  CHECK(Listen().first == About(0.16));
}
