#include <random>

#include "AudioTest.h"
#include "moai/audio/SoundLoader.h"

using tuff::SoundLoader;

TEST_CASE_FIXTURE(AudioTest, "sounds of one file share its samples until the file changes") {
  Write("beep.wav", Samples(100, 0.5f));
  const auto first = SoundLoader::Get().Open("beep.wav", true);
  const auto second = SoundLoader::Get().Open("./beep.wav", true);
  REQUIRE(first->GetData());
  CHECK(first->GetData() == second->GetData());

  Write("beep.wav", Samples(100, 0.25f));
  CHECK(SoundLoader::Get().Open("beep.wav", true)->GetData()->samples[0] == 0.25f);
  CHECK(first->GetData()->samples[0] == 0.5f);
}

TEST_CASE_FIXTURE(AudioTest,
                  "long sounds stream, short ones do not, and the script picks between") {
  const int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
  Write("short", Samples(kRate), flac);
  Write("medium", Samples(10 * kRate), flac);
  Write("long", Samples(30 * kRate), flac);
  CHECK(SoundLoader::Get().Open("short", false)->GetData());
  CHECK(SoundLoader::Get().Open("medium", true)->GetData());
  CHECK_FALSE(SoundLoader::Get().Open("medium", false)->GetData());
  CHECK_FALSE(SoundLoader::Get().Open("long", true)->GetData());
}

TEST_CASE_FIXTURE(AudioTest, "8-bit WAV is unsigned and 16-bit WAV is divided by 32767") {
  Write("eight.wav", {0, 0.5f}, SF_FORMAT_WAV | SF_FORMAT_PCM_U8);
  Write("sixteen.wav", {1, -1}, SF_FORMAT_WAV | SF_FORMAT_PCM_16);
  CHECK(LargestDifference(SoundLoader::Decode("eight.wav")->samples, {0, 0.5f}) < 0.01f);
  CHECK(SoundLoader::Decode("sixteen.wav")->samples == Samples{1, -1});
}

TEST_CASE_FIXTURE(AudioTest,
                  "a file cut in half is named in one warning, and its first half plays") {
  std::minstd_rand random;  // NOLINT(cert-msc*): the test must be repeatable
  Samples noise(4 * kRate);
  for (float& sample : noise) sample = static_cast<float>(random() % 1000) / 2000;
  Run("sound = MOAIUntzSound.new()");
  for (const int format :
       {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
        SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
    for (const bool inMemory : {true, false}) {
      const std::string name = fmt::format("cut-{:x}-{}", format, inMemory);
      CAPTURE(name);
      const std::filesystem::path path = Write(name, noise, format);
      std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
      Run(fmt::format("sound:load('{}', {}) sound:play()", name, inMemory));
      MOAIUntzSystem::Get().Update(1);
      Run("assert(sound:isPlaying())");
      MOAIUntzSystem::Get().Update(1.5);
      Run("assert(sound:isPlaying() == false)");
      const std::string log = TakeLog();
      CHECK_MESSAGE(log.find(name) != std::string::npos, log);
      CHECK_MESSAGE(std::count(log.begin(), log.end(), '\n') == 1, log);
    }
  }
}

TEST_CASE_FIXTURE(AudioTest, "a file cut anywhere in its header loads as nothing, with a warning") {
  for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                           SF_FORMAT_FLAC | SF_FORMAT_PCM_16}) {
    const std::filesystem::path path = Write("cut", Sine(440, kRate, 1000), format);
    for (int size = 44; size >= 0; --size) {
      CAPTURE(size);
      std::filesystem::resize_file(path, size);
      CHECK_FALSE(SoundLoader::Get().Open("cut", true));
      CHECK(GetLog().HasWarnings());
      TakeLog();
    }
  }
}
