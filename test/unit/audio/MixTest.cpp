#include <AL/alc.h>

#include <thread>

#include "AudioTest.h"
#include "moai/audio/Voice.h"

namespace {

constexpr float kExact = 1e-6f;

int CountRisingCrossings(const Samples& samples) {
  int count = 0;
  for (size_t i = 1; i < samples.size(); ++i) count += samples[i - 1] < 0 && samples[i] >= 0;
  return count;
}

// What a loop should sound like, from frame `from` on.
Samples Looped(const Samples& source, int from, int start, int end, int frames) {
  Samples expected;
  for (int i = from; std::ssize(expected) < frames; ++i) {
    if (i >= end) i = start;
    expected.push_back(source[i]);
  }
  return expected;
}

// Newer versions of OpenAL Soft fade out a voice that stops, which adds to the next 64 frames.
// One that runs out first holds its last sample to the end of a block of 1024. This silences those
// frames, where that is so.
Samples WithoutFade(Samples samples, size_t stop = 0, size_t held = 0) {
  if (alcIsExtensionPresent(nullptr, "ALC_SOFT_reopen_device"))
    std::fill_n(&samples.at(stop), held + 64, 0.0f);
  return samples;
}

float DifferenceAfterStop(const Samples& first, const Samples& second) {
  return LargestDifference(WithoutFade(first), WithoutFade(second));
}

// Stands in for a decoder, and shows the test how far another thread has read.
class WatchedReader : public tuff::MemoryReader {
 public:
  WatchedReader(const Samples& samples, std::atomic<int64_t>& reach)
      : MemoryReader(std::make_shared<tuff::SampleData>(
            tuff::SampleData{{1, kRate, std::ssize(samples)}, samples})),
        mReach(reach) {}

  int64_t Read(int64_t firstFrame, int64_t frameCount, float* samples) override {
    mReach = firstFrame + frameCount;
    return MemoryReader::Read(firstFrame, frameCount, samples);
  }
  std::shared_ptr<const tuff::SampleData> GetData() const override { return nullptr; }

 private:
  std::atomic<int64_t>& mReach;
};

}  // namespace

TEST_CASE_FIXTURE(AudioTest, "mono plays at full level on both sides, then silence follows") {
  Samples expected = Ramp(10000);
  Write("ramp.wav", expected);
  Run("sound = MOAIUntzSound.new() sound:load('ramp.wav') sound:play()");
  const Samples mix = Mix(12000);
  expected.resize(12000);
  CHECK(LargestDifference(WithoutFade(Side(mix, 0), 10000, 1024), expected) < kExact);
  CHECK(LargestDifference(WithoutFade(Side(mix, 1), 10000, 1024), expected) < kExact);
  Run("assert(sound:isPlaying() == false and sound:getPosition() == 0)");
}

TEST_CASE_FIXTURE(AudioTest, "stereo keeps its sides, and more channels play as their mean") {
  const Samples stereo{0.5f, -0.25f, 0.125f, 0};
  Write("two.wav", stereo, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2);
  Write("four.wav", {1, 0.5f, 0.5f, 0}, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 4);
  Run("sound = MOAIUntzSound.new() sound:load('two.wav') sound:play()");
  CHECK(LargestDifference(Mix(2), stereo) < kExact);
  Mix(100);
  Run("sound:load('four.wav') sound:play()");
  CHECK(LargestDifference(Mix(1), {0.5f, 0.5f}) < kExact);
}

TEST_CASE_FIXTURE(AudioTest, "a tone keeps its pitch at any sample rate") {
  for (const int rate : {8000, 22050, 44100, 48000, 96000}) {
    CAPTURE(rate);
    Write("tone.wav", Sine(440, rate, 2 * rate), SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, rate);
    Run("sound = sound or MOAIUntzSound.new() sound:load('tone.wav') sound:play()");
    CHECK(std::abs(CountRisingCrossings(MixLeft(kRate)) - 440) <= 1);
  }
}

TEST_CASE_FIXTURE(AudioTest,
                  "gain is the sound's volume times the master's, and changes smoothly") {
  Write("level.wav", Samples(kRate, 1));
  Run(R"(MOAIUntzSystem.setVolume(0.5)
         sound = MOAIUntzSound.new() sound:load('level.wav') sound:setVolume(0.8) sound:play())");
  CHECK(MixLeft(735).back() == doctest::Approx(0.4));

  float previous = 0.4f;
  for (int step = 1; step <= 8; ++step) {
    Run("sound:moveVolume(-0.1, 0)");
    float largestRise = 0;
    float largestFall = 0;
    for (const float sample : MixLeft(735)) {
      largestRise = std::max(largestRise, sample - previous);
      largestFall = std::max(largestFall, previous - sample);
      previous = sample;
    }
    CHECK(largestRise < kExact);
    CHECK(largestFall < 0.005f);  // A tenth of the step.
    CHECK(std::abs(previous - (0.4f - 0.05f * step)) < 0.001f);
  }
}

TEST_CASE_FIXTURE(AudioTest, "a loop has no seam, in memory or streamed, however short") {
  const Samples ramp = Ramp(2 * kRate);
  Write("ramp.wav", ramp);
  Run("sound = MOAIUntzSound.new()");
  for (const char* inMemory : {"true", "false"}) {
    for (const int end : {5001, 5100, 7757, 30011, 2 * kRate}) {
      CAPTURE(end);
      Run(fmt::format(R"(sound:load('ramp.wav', {}) sound:setLooping(true)
                         sound:setLoopPoints(5000 / 44100, {} / 44100) sound:play())",
                      inMemory, end));
      const Samples expected = Looped(ramp, 0, 5000, end, 3 * kRate + 1);
      CHECK(DifferenceAfterStop(MixLeft(3 * kRate), Slice(expected, 0, 3 * kRate)) < kExact);
      const auto next = std::lower_bound(ramp.begin(), ramp.end(), expected.back()) - ramp.begin();
      Run(fmt::format("assert(sound:getPosition() == {} / 44100)", next));
    }
  }
}

TEST_CASE_FIXTURE(AudioTest, "a compressed stream seeks and loops as its decoded copy does") {
  Run("sound = MOAIUntzSound.new()");
  for (const int format : {SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                           SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
    CAPTURE(format);
    Write("music", Sine(331, kRate, 2 * kRate), format);
    const auto listen = [&](const char* inMemory) {
      Run(fmt::format(R"(sound:load('music', {}) assert(sound:getLength() == 2)
                         sound:setLooping(true) sound:setLoopPoints(0.7, 1.9)
                         sound:setPosition(1.5) sound:play())",
                      inMemory));
      return MixLeft(2 * kRate);
    };
    const Samples decoded = listen("true");
    CHECK(std::abs(CountRisingCrossings(decoded) - 2 * 331) <= 3);
    CHECK(DifferenceAfterStop(listen("false"), decoded) < 1e-4f);
    CHECK(TakeLog() == "");
  }
}

TEST_CASE_FIXTURE(AudioTest, "changes to the loop apply from the next sample") {
  const Samples ramp = Ramp(kRate);
  Write("ramp.wav", ramp);
  Run("sound = MOAIUntzSound.new() sound:load('ramp.wav') sound:play()");
  Mix(1000);
  Run("sound:setLooping(true)");
  CHECK(LargestDifference(MixLeft(1000), Slice(ramp, 1000, 2000)) < kExact);
  Run("sound:setLoopPoints(100 / 44100, 2500 / 44100)");
  CHECK(DifferenceAfterStop(MixLeft(1000), Looped(ramp, 2000, 100, 2500, 1000)) < kExact);
  Run("sound:setLoopPoints(0, 300 / 44100)");
  CHECK(DifferenceAfterStop(MixLeft(400), Looped(ramp, 0, 0, 300, 400)) < kExact);
  Run("sound:setLooping(false)");
  CHECK(DifferenceAfterStop(MixLeft(1000), Slice(ramp, 100, 1100)) < kExact);
}

TEST_CASE_FIXTURE(AudioTest, "a pause, or a change of output, loses no sample") {
  const Samples ramp = Ramp(kRate);
  Write("ramp.wav", ramp);
  Run("sound = MOAIUntzSound.new() sound:load('ramp.wav') sound:play()");
  Mix(4000);
  Run("sound:pause()");
  Mix(1000);
  Run("sound:play()");
  CHECK(LargestDifference(MixLeft(1000), Slice(ramp, 4000, 5000)) < kExact);
  MOAIUntzSystem::Get().GetMixer()->SetOutput(tuff::AudioOutput::OpenLoopback(kRate));
  CHECK(LargestDifference(MixLeft(1000), Slice(ramp, 5000, 6000)) < kExact);
}

TEST_CASE_FIXTURE(AudioTest, "a sound that nothing refers to plays on, unless it loops") {
  Write("level.wav", Samples(2 * kRate, 0.25f));
  Run(R"(kept, lost = MOAIUntzSound.new(), MOAIUntzSound.new()
         kept:load('level.wav') lost:load('level.wav', false) lost:setLooping(true)
         kept:play() lost:play())");
  CHECK(MixLeft(1000).back() == doctest::Approx(0.5));
  Run("kept, lost = nil collectgarbage()");
  SweepIfIdle();
  CHECK(MixLeft(1000).back() == doctest::Approx(0.25));
}

TEST_CASE_FIXTURE(AudioTest, "a write to a sample buffer is heard at once, and NaN is silent") {
  Run(R"(buffer = MOAIUntzSampleBuffer.new() buffer:prepareBuffer(1, 200, 44100)
         sound = MOAIUntzSound.new() sound:load(buffer) sound:setLooping(true) sound:play())");
  Mix(198);
  Run("buffer:setData({0.5, 0 / 0, 0.25}, 1) buffer = nil collectgarbage()");
  SweepIfIdle();
  CHECK(LargestDifference(MixLeft(6), {0, 0, 0.5f, 0, 0.25f, 0}) < kExact);
}

TEST_CASE_FIXTURE(AudioTest, "a thousand sounds play at once") {
  Write("faint.wav", Samples(100, 1.f / 1024));
  Run(R"(sounds = {}
         for i = 1, 1000 do
           sounds[i] = MOAIUntzSound.new() sounds[i]:load('faint.wav') sounds[i]:play()
         end)");
  CHECK(MixLeft(10).back() == doctest::Approx(1000.0 / 1024));
}

TEST_CASE("the feeder alone keeps a voice more than 200 ms ahead of the output") {
  constexpr int kStall = kRate / 5;
  const Samples ramp = Ramp(2 * kRate);
  std::unique_ptr<tuff::AudioOutput> output = tuff::AudioOutput::OpenLoopback(kRate);
  tuff::AudioOutput& card = *output;
  const auto mixer = std::make_shared<tuff::Mixer>(std::move(output));
  mixer->StartFeeder();
  std::atomic<int64_t> reach = 0;
  tuff::Voice voice(mixer, std::make_unique<WatchedReader>(ramp, reach));
  voice.Play();

  // The test stands in for the sound card, and takes 200 ms at a time with no feeding between.
  for (int played = 0; played < 5 * kStall; played += kStall) {
    for (int tries = 0; reach < played + kStall * 3 / 2 && tries < 6000; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    REQUIRE(reach >= played + kStall * 3 / 2);
    Samples stereo(2 * kStall);
    card.Render(stereo);
    CHECK(LargestDifference(Side(stereo, 0), Slice(ramp, played, played + kStall)) < kExact);
  }
}

TEST_CASE("voices that share a short sound each play all of it, and hear its edits") {
  const auto mixer = std::make_shared<tuff::Mixer>(tuff::AudioOutput::OpenLoopback(kRate));
  const auto data =
      std::make_shared<tuff::SampleData>(tuff::SampleData{{1, kRate, 4000}, Samples(4000, 0.125f)});
  tuff::Voice first(mixer, std::make_unique<tuff::MemoryReader>(data));
  tuff::Voice second(mixer, std::make_unique<tuff::MemoryReader>(data));
  const auto listen = [&] {
    Samples stereo(2 * size_t{3000});
    mixer->Render(stereo);
    return stereo.back();
  };
  first.Play();
  CHECK(listen() == 0.125f);
  second.Play();
  first.SetLooping(true);
  CHECK(listen() == 0.25f);
  CHECK(listen() == 0.125f);
  first.Stop();
  mixer->Edit(*data, 0, 4000, [&] { std::ranges::fill(data->samples, 0.5f); });
  second.Play();
  CHECK(listen() == 0.5f);
}

TEST_CASE_FIXTURE(AudioTest, "a voice whose queue ran dry goes on where it stopped") {
  const Samples ramp = Ramp(kRate);
  std::unique_ptr<tuff::AudioOutput> output = tuff::AudioOutput::OpenLoopback(kRate);
  tuff::AudioOutput& card = *output;
  const auto mixer = std::make_shared<tuff::Mixer>(std::move(output));
  std::atomic<int64_t> reach = 0;
  tuff::Voice voice(mixer, std::make_unique<WatchedReader>(ramp, reach));
  voice.Play();
  const int queued = static_cast<int>(reach);
  Samples stereo(kRate);
  card.Render(stereo);
  mixer->Render(std::span(stereo).first(2));
  mixer->Render(stereo);
  CHECK(LargestDifference(Side(stereo, 0), Slice(ramp, queued, queued + kRate / 2)) < kExact);
}
