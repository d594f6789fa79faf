#pragma once

#include <memory>
#include <span>

namespace tuff {

// An OpenAL device and its context: the sound card, or a loopback that mixes when it is asked to.
class AudioOutput {
 public:
  // Null if there is no sound card.
  static std::unique_ptr<AudioOutput> OpenSoundCard(int rate);
  // Refuses (see USRefuse) if OpenAL cannot make one.
  static std::unique_ptr<AudioOutput> OpenLoopback(int rate);

  AudioOutput(const AudioOutput&) = delete;
  AudioOutput& operator=(const AudioOutput&) = delete;
  ~AudioOutput();

  int GetRate() const { return mRate; }
  bool IsLoopback() const { return mIsLoopback; }
  bool IsConnected() const;
  // A paused sound card holds its voices where they are. A loopback only records the state.
  void SetPaused(bool paused) const;
  bool IsPaused() const { return mIsPaused; }
  // Mixes a loopback's next frames, as pairs of left and right.
  void Render(std::span<float> samples);

  // While one exists, this thread's OpenAL calls go to the output.
  class Binding {
   public:
    explicit Binding(const AudioOutput& output);
    Binding(const Binding&) = delete;
    Binding& operator=(const Binding&) = delete;
    ~Binding();

   private:
    void* mPreviousContext;
  };

 private:
  AudioOutput(int rate, bool isLoopback);

  // OpenAL's versions disagree on the structs' names, so they cannot be declared here.
  void* mDevice = nullptr;
  void* mContext = nullptr;
  int mRate;
  bool mIsLoopback;
  mutable bool mIsPaused = false;
};

}  // namespace tuff
