#include "AudioTest.h"
#include "moai/audio/AudioOutput.h"
#include "moai/audio/Hearing.h"
#include "moai/audio/MOAIUntzBus.h"
#include "moai/scene/MOAICamera.h"

namespace {

double MeasureLoudness(const Samples& samples) {
  double sum = 0;
  for (const double sample : samples) sum += sample * sample;
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

class EffectTest : public AudioTest {
 public:
  EffectTest() {
    USLuaRegister<MOAICamera2D, MOAITransform2D>();
    Run("master, bus, sound = MOAIUntzBus.new(), MOAIUntzBus.new(), MOAIUntzSound.new()\n"
        "bus:setBus(master); sound:setBus(bus)");
  }

  void PlayTone(double hertz) {
    Write("tone.wav", Sine(hertz, kRate, kRate));
    Run("sound:load('tone.wav'); sound:setLooping(true); sound:play()");
  }

  // The level of one side as a share of the tone's, once the mixer has settled.
  static double Listen(size_t side = 0) {
    Mix(4096);
    return MeasureLoudness(Side(Mix(kRate / 10), side)) / std::sqrt(0.125);
  }

  static void PassTime(double seconds) {
    tuff::Hearing::Get().Update();
    MOAIUntzBus::UpdateAll(seconds);
  }
};

doctest::Approx Near(double level) { return doctest::Approx(level).epsilon(0.02); }

}  // namespace

TEST_CASE_FIXTURE(EffectTest,
                  "filters are 3 dB down at their frequency, and fall 12 dB an octave") {
  for (const double cutOff : {300, 800, 3000}) {
    CAPTURE(cutOff);
    for (const double octaves : {-2, 0, 1}) {
      CAPTURE(octaves);
      const double expected = 1 / std::sqrt(1 + std::pow(16, octaves));
      Run(fmt::format("bus:setHighPass(); bus:setLowPass({})", cutOff));
      PlayTone(cutOff * std::pow(2, octaves));
      // Near 5 kHz the slope levels out.
      if (cutOff < 1000 || octaves < 1) CHECK(Listen() == Near(expected));
      Run(fmt::format("bus:setLowPass(); bus:setHighPass({})", cutOff));
      PlayTone(cutOff / std::pow(2, octaves));
      if (cutOff > 1000 || octaves < 1) CHECK(Listen() == Near(expected));
    }
  }
}

TEST_CASE_FIXTURE(EffectTest, "a filter on a bus above fades in, and out when its scope stops") {
  PlayTone(4000);
  Run("menu = MOAIAction.new():setScope(true):start()\n"
      "menu:enter(function() master:setLowPass(400, 1) end)");
  CHECK(Listen() == Near(1));
  PassTime(0.5);
  const double halfWay = Listen();
  CHECK((halfWay > 0.05 && halfWay < 0.5));
  PassTime(0.5);
  CHECK(Listen() < 0.02);
  Run("menu:stop()");
  PassTime(0.5);
  CHECK(Listen() == Near(halfWay));
  PassTime(0.6);
  CHECK(Listen() == Near(1));
}

TEST_CASE_FIXTURE(EffectTest, "a reverb leaves a tail that dies in its decay time, on any output") {
  Write("burst.wav", Sine(700, kRate, kRate / 20));
  Run("sound:load('burst.wav')");
  const auto measureTail = [&](const char* setting) {
    Run(fmt::format("master:{}; sound:play()", setting));
    const Samples heard = MixLeft(3 * kRate);
    return std::pair(MeasureLoudness(Slice(heard, kRate / 10, kRate * 3 / 10)),
                     MeasureLoudness(Slice(heard, kRate, kRate * 12 / 10)));
  };
  CHECK(measureTail("setReverb(0)").first == 0);
  const auto [roomEarly, roomLate] = measureTail("setReverb(1, 0.5)");
  CHECK(roomEarly > 0.005);
  CHECK(roomLate < roomEarly / 1000);
  MOAIUntzSystem::Get().GetMixer()->SetOutput(tuff::AudioOutput::OpenLoopback(kRate));
  CHECK(measureTail("setReverb(0.5, 0.5)").first / roomEarly == doctest::Approx(0.5).epsilon(0.1));
  const auto [caveEarly, caveLate] = measureTail("setReverb(1, 5)");
  CHECK(caveLate > caveEarly / 10);
}

TEST_CASE_FIXTURE(EffectTest, "a bus ducks while another is heard") {
  Write("quiet.wav", Samples(kRate / 2, 0.f));
  PlayTone(440);
  Run("speech, line = MOAIUntzBus.new(), MOAIUntzSound.new()\n"
      "line:load('quiet.wav'); line:setBus(speech); bus:duckUnder(speech, 0.2, 0.4)");
  PassTime(1);
  CHECK(Listen() == Near(1));
  Run("line:play()");
  PassTime(0.2);
  CHECK(Listen() == Near(0.6));
  PassTime(0.2);
  CHECK(Listen() == Near(0.2));
  Run("assert(bus:getVolume() == 1)");
  Mix(kRate / 2);
  PassTime(0.4);
  CHECK(Listen() == Near(1));
}

TEST_CASE_FIXTURE(EffectTest, "a placed sound follows its anchor and the listener") {
  Run("enemy, camera = MOAITransform2D.new(), MOAICamera2D.new()\n"
      "camera:setLoc(1000, 0); enemy:setLoc(1100, 0)\n"
      "MOAIUntzSystem.setListenerProp(camera); sound:setPlace(enemy, 400)");
  PlayTone(440);
  CHECK(Listen(0) == Near(0.375));
  CHECK(Listen(1) == Near(0.75));
  Run("camera:setRot(180); camera:forceUpdate()");
  PassTime(0);
  CHECK(Listen(0) == Near(0.75));
  Run("enemy:setLoc(1000, 400); enemy:forceUpdate()");
  PassTime(0);
  CHECK(Listen() == 0);

  // A voice has its place from its first sample.
  Run("sound:playVoice()");
  CHECK(MeasureLoudness(Mix(512)) == 0);
  Run("sound:stop(); sound:setPlace(); sound:play()");
  CHECK(Listen() == Near(1));
}
