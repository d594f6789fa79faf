#include <fstream>

#include "AudioTest.h"
#include "moai/audio/LoopTags.h"
#include "moai/audio/SoundLoader.h"

namespace {

// For 100 seconds at 1000 Hz.
std::string LoopOf(const std::vector<std::string_view>& comments) {
  tuff::SampleFormat format{1, 1000, 100000};
  tuff::ReadLoopTags(comments, format);
  return format.hasBadLoopTags ? "bad" : fmt::format("{} {}", format.loopStart, format.loopEnd);
}

}  // namespace

TEST_CASE("loop tags are read as their editors spell them") {
  CHECK(LoopOf({"TITLE=LOOPSTART=5"}) == "0 0");
  CHECK(LoopOf({"LOOPLENGTH=300", "LOOPSTART=200"}) == "200 500");
  CHECK(LoopOf({"Loop_Start= 200", "loop-end=300"}) == "200 300");
  CHECK(LoopOf({"LOOPSTART=200"}) == "200 100000");
  CHECK(LoopOf({"LOOPSTART=200", "LOOPLENGTH=0"}) == "200 100000");
  CHECK(LoopOf({"LOOPSTART=0.5", "LOOPEND=00:01:02.25"}) == "500 62250");
  CHECK(LoopOf({"LOOPSTART=1", "LOOPLENGTH=1e300"}) == "1 100000");
  for (const char* bad : {"LOOPSTART=", "LOOPSTART=soon", "LOOPSTART=-1", "LOOPSTART=100000",
                          "LOOPSTART=inf", "LOOPLENGTH=nan", "LOOPEND=1:"}) {
    CAPTURE(bad);
    CHECK(LoopOf({bad}) == "bad");
  }
}

TEST_CASE_FIXTURE(AudioTest, "an ADPCM WAV ends where its fact chunk says, if that is plausible") {
  for (const int codec : {SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM}) {
    const auto path = Write("hum.wav", Sine(440, kRate, 10000), SF_FORMAT_WAV | codec);
    const auto framesWithFact = [&](std::string_view fact) {
      std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
      std::string head(100, '\0');
      file.read(head.data(), std::ssize(head));
      file.seekp(static_cast<std::streamoff>(head.find("fact") + 8)) << fact << std::flush;
      return tuff::SoundLoader::Decode("hum.wav")->format.frames;
    };
    CHECK(framesWithFact("\x10\x27") == 10000);
    CHECK(framesWithFact("\x88\x13") > 10000);
  }
}
