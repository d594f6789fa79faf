#include <cmath>

#include "Hosted.h"

namespace {

// One second at 8000 Hz, of 0.25 on the left and -0.5 on the right.
constexpr const char* kPlayOneSecond = R"(
  local samples = {}
  for frame = 1, 8000 do samples[2 * frame - 1], samples[2 * frame] = 0.25, -0.5 end
  local buffer = MOAIUntzSampleBuffer.new()
  buffer:prepareBuffer(2, 8000, 8000)
  buffer:setData(samples, 1)
  sound = MOAIUntzSound.new()
  sound:load(buffer)
  sound:play())";

std::vector<float> RenderSound(size_t frames) {
  std::vector<float> samples(2 * frames, 9.f);
  REQUIRE(AKURenderSound(samples.data(), frames) == AKU_OK);
  return samples;
}

}  // namespace

TEST_CASE_FIXTURE(Hosted, "a host pulls the mix at its own rate, and only that advances it") {
  REQUIRE(AKUUseHostSound(48000) == AKU_OK);
  CHECK(RenderSound(2) == std::vector<float>(4, 0.f));
  AKURunString("MOAIUntzSystem.initialize(22050)");
  CHECK(Evaluate("MOAIUntzSystem.getSampleRate()") == "48000");
  AKURunString(kPlayOneSecond);
  for (int frame = 0; frame < 3; ++frame) AKUUpdateWithStep(1);
  CHECK(Evaluate("sound:getPosition()") == "0");

  const std::vector<float> samples = RenderSound(36000);
  const auto isWrong = [&](size_t at) {
    return std::abs(samples[at] - (at % 2 ? -0.5f : 0.25f)) > 1e-3f;
  };
  size_t wrong = 0;
  for (size_t at = 512; at < samples.size(); ++at) wrong += isWrong(at);
  CHECK(wrong == 0);
  CHECK(Evaluate("math.abs(sound:getPosition() - 0.75) < 0.001") == "true");
  CHECK(RenderSound(24000).back() == 0);
  CHECK(Evaluate("sound:isPlaying()") == "false");
  CHECK(log.empty());
}

TEST_CASE_FIXTURE(Hosted, "a host can take over a sound that is playing") {
  AKUUseVirtualClock();
  AKURunString(kPlayOneSecond);
  REQUIRE(AKUUseHostSound(8000) == AKU_OK);
  CHECK(RenderSound(1000).back() == doctest::Approx(-0.5));
}

TEST_CASE_FIXTURE(Hosted, "the sound calls refuse a bad rate, a null buffer and the wrong order") {
  float samples[2];
  CHECK(AKURenderSound(samples, 1) == AKU_FAILED);
  CHECK(LastErrorHas("AKUUseHostSound"));
  CHECK(AKUUseHostSound(7999) == AKU_BAD_ARGUMENT);
  REQUIRE(AKUUseHostSound(8000) == AKU_OK);
  CHECK(AKURenderSound(nullptr, 1) == AKU_BAD_ARGUMENT);
}
