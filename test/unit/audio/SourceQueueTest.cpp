#include "AudioTest.h"
#include "moai/audio/SourceQueue.h"

TEST_CASE("a chunk that comes after the source ran dry is heard") {
  constexpr int kFrames = 1000;
  const auto output = tuff::AudioOutput::OpenLoopback(kRate);
  const tuff::AudioOutput::Binding binding(*output);
  tuff::SourceQueue queue(2, false, false);
  queue.SetLevels(1, 0, 1);
  queue.Push(Samples(size_t{2} * kFrames, 0.25f), kRate);
  queue.Run();

  // The sound card goes on while the feeder waits for the disk.
  Samples heard(size_t{4} * kFrames);
  queue.DropPlayed();
  output->Render(heard);
  queue.Push(Samples(size_t{2} * kFrames, 0.5f), kRate);
  queue.Run();

  queue.DropPlayed();
  queue.Run();
  CHECK(queue.GetFramesPlayed() == kFrames);
  output->Render(heard);
  CHECK(heard[kFrames] == doctest::Approx(0.5));
}
