#pragma once

#include <doctest/doctest.h>
#include <sndfile.h>

#include <cmath>
#include <filesystem>
#include <numbers>
#include <string>
#include <vector>

#include "ScratchFolder.h"
#include "aku/Modules.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/Mixer.h"
#include "moai/core/Clock.h"
#include "moai/files/FileSystem.h"

constexpr int kRate = 44100;
using Samples = std::vector<float>;

inline Samples Sine(double hertz, int rate, int frames) {
  Samples samples(frames);
  for (int i = 0; i < frames; ++i) {
    samples[i] = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * i / rate));
  }
  return samples;
}

// Every sample differs from every other, so that a slip of one frame shows.
inline Samples Ramp(int frames) {
  Samples samples(frames);
  for (int i = 0; i < frames; ++i) samples[i] = static_cast<float>(i + 1) / frames;
  return samples;
}

inline Samples Side(const Samples& stereo, size_t side) {
  Samples samples;
  for (size_t i = side; i < stereo.size(); i += 2) samples.push_back(stereo[i]);
  return samples;
}

inline Samples Slice(const Samples& samples, int from, int to) {
  return {samples.begin() + from, samples.begin() + to};
}

inline float LargestDifference(const Samples& first, const Samples& second) {
  REQUIRE(first.size() == second.size());
  float largest = 0;
  for (size_t i = 0; i < first.size(); ++i) {
    const float difference = std::abs(first[i] - second[i]);
    if (!(difference <= largest)) largest = std::isnan(difference) ? INFINITY : difference;
  }
  return largest;
}

// A headless context in a folder of its own, whose mix the test listens to.
class AudioTest : public ScratchFolder, public MOAIContext {
 public:
  AudioTest() {
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(folder));
    GetLog().SetSink([log = mLog](USLogLevel, std::string_view text) { *log += text; });
    StartModule(tuff::AnimationModule());
    StartModule(tuff::AudioModule());
    tuff::Clock::Get().AdvanceVirtualTime(0);
  }

  void Run(const std::string& code) {
    const bool ran = RunString(code, "=test");
    REQUIRE_MESSAGE(ran, *mLog);
  }

  std::filesystem::path Write(const std::string& name, const Samples& samples,
                              int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT, int channels = 1,
                              int rate = kRate) {
    SF_INFO info{0, rate, channels, format, 0, 0};
    SNDFILE* file = sf_open((folder + '/' + name).c_str(), SFM_WRITE, &info);
    REQUIRE_MESSAGE(file, sf_strerror(nullptr));
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return folder + '/' + name;
  }

  static Samples Mix(int frames) {
    Samples stereo(2 * static_cast<size_t>(frames));
    MOAIUntzSystem::Get().GetMixer()->Render(stereo);
    return stereo;
  }
  static Samples MixLeft(int frames) { return Side(Mix(frames), 0); }

  std::string TakeLog() {
    GetLog().FlushWarnings();
    return std::exchange(*mLog, {});
  }

 private:
  std::shared_ptr<std::string> mLog = std::make_shared<std::string>();
};
