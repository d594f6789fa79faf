#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "moai/audio/AudioOutput.h"
#include "moai/audio/EffectRack.h"
#include "moai/audio/WholeSounds.h"

namespace tuff {

class Voice;

// The voices that are playing, and the output that they play on.
//
// OpenAL resamples and mixes. Each voice gives it a queue of short chunks in the order in which
// they are to be heard, so a loop has no seam and a stream is like any other sound. For a sound
// card a thread keeps the queues full, whatever the game is doing; without threads they are longer,
// and are polled once a frame. A loopback fills them as it mixes. One mutex guards the mixer and
// all its voices. Its methods are for the game's thread.
class Mixer {
 public:
  explicit Mixer(std::unique_ptr<AudioOutput> output);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  const AudioOutput& GetOutput() const { return *mOutput; }
  // Moves the playing voices to another output, at their current positions.
  void SetOutput(std::unique_ptr<AudioOutput> output);
  // Starts the thread that keeps the queues full.
  void StartFeeder();
  // True if a sound card plays the queues and no thread fills them.
  bool IsPolled() const { return !mOutput->IsLoopback() && !mFeeder.joinable(); }
  // Refills the queues, if the mixer is polled. Call it once a frame.
  void Poll();
  void SetVolume(float volume);
  // Applies the volumes and effects again, after a bus has changed.
  void RefreshGains();
  // Whether a voice that can be heard is playing on the bus, or on one below it.
  bool IsSounding(const BusLevel& bus);

  // For a loopback: mixes the next frames, as pairs of left and right.
  void Render(std::span<float> samples);
  // For a loopback: lets this much time pass, and discards the sound.
  void Skip(double seconds);

  // Runs `write`, which changes these frames of `data`, so that the voices playing it are heard to
  // change at once.
  void Edit(const SampleData& data, int64_t firstFrame, int64_t endFrame,
            const std::function<void()>& write);

  // What went wrong while feeding, for the game's thread to report.
  std::vector<std::string> TakeWarnings();

 private:
  friend class Voice;

  // Holds the mutex and binds the output.
  class Access {
   public:
    explicit Access(Mixer& mixer) : mLock(mixer.mMutex), mBinding(*mixer.mOutput) {}

   private:
    std::lock_guard<std::mutex> mLock;
    AudioOutput::Binding mBinding;
  };

  // These need an Access.
  void AddPlaying(Voice& voice);
  void RemovePlaying(Voice& voice);
  void FeedVoices();
  void RenderSlice(std::span<float> samples);

  void RunFeeder();
  size_t GetSliceSize() const;

  std::mutex mMutex;
  std::unique_ptr<AudioOutput> mOutput;
  std::vector<Voice*> mPlaying;
  WholeSounds mWholeSounds;
  EffectRack mEffects;
  std::vector<std::string> mWarnings;
  float mVolume = 1;
  double mUnmixedFrames = 0;

  // Working memory.
  std::vector<float> mReadSamples;
  std::vector<float> mChunk;
  std::vector<float> mDiscarded;

  std::condition_variable mWake;
  bool mStopping = false;
  std::thread mFeeder;
};

}  // namespace tuff
