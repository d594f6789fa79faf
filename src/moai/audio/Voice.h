#pragma once

#include <atomic>
#include <optional>

#include "moai/audio/BusLevel.h"
#include "moai/audio/Mixer.h"
#include "moai/audio/PlayOrder.h"
#include "moai/audio/SourceQueue.h"

namespace tuff {

// One playback of some samples. It holds an OpenAL source only while it plays, and stops when it is
// destroyed. Times are in seconds, and are clamped to the sound.
class Voice {
 public:
  enum class State : uint8_t { Stopped, Playing, Paused };

  Voice(std::shared_ptr<Mixer> mixer, std::unique_ptr<SampleReader> reader);
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  // Plays from the current position, or from the start if the voice is playing already.
  void Play();
  void Pause();
  void Stop();
  State GetState() const { return mState; }
  // Whether it last stopped by reaching its end.
  bool HasPlayedOut() const { return mHasPlayedOut; }
  // Refills the queue and updates the state, if no thread does.
  void Poll();

  double GetLength() const;
  double GetPosition() const;
  void SetPosition(double seconds);

  float GetVolume() const { return mVolume; }
  void SetVolume(float volume);
  void SetBus(std::shared_ptr<const BusLevel> bus);
  // The speed of playing, clamped to three octaves each way.
  float GetPitch() const { return mPitch; }
  void SetPitch(float pitch);
  // From -1, which silences the right side, to 1.
  float GetPan() const { return mPan; }
  void SetPan(float pan);
  // What the voice's place adds: a factor of its volume, and a term of its pan.
  void SetPlaceLevels(float gain, float pan);
  // Null for a stream.
  std::shared_ptr<const SampleData> GetData() const { return mReader->GetData(); }
  // Swaps the samples, and keeps the position in seconds.
  void ReplaceReader(std::unique_ptr<SampleReader> reader);

  bool IsLooping() const;
  void SetLooping(bool looping);
  // Equal points stand for the whole sound; reversed ones are ignored.
  void SetLoopPoints(double start, double end);

 private:
  friend class Mixer;

  // These need the mixer's Access.
  int64_t ToFrame(double seconds) const;
  int64_t GetFrame() const;
  void StartAt(int64_t frame);
  float GetGain() const { return mVolume * mPlaceGain * (mBus ? mBus->GetGain() : 1); }
  void ApplyLevels();
  void ApplyPan();
  void Halt(State state, int64_t frame, bool hasPlayedOut = false);
  void SetOrder(const PlayOrder& order);
  bool HasQueued(const SampleData& data, int64_t firstFrame, int64_t endFrame) const;
  void Feed();
  void QueueChunks(size_t count);
  bool QueueWholeSound();
  void FillChunk(std::vector<float>& chunk);
  void AppendFrames(std::vector<float>& chunk, int64_t count);

  std::shared_ptr<Mixer> mMixer;
  std::unique_ptr<SampleReader> mReader;
  std::optional<SourceQueue> mQueue;
  PlayOrder mOrder;
  // The position was mAnchorFrame when the queue had played mAnchorPlayed frames.
  int64_t mAnchorFrame = 0;
  int64_t mAnchorPlayed = 0;
  int64_t mNextToQueue = 0;
  size_t mPlayingIndex = 0;
  float mVolume = 1;
  float mPitch = 1;
  float mPan = 0;
  float mPlaceGain = 1;
  float mPlacePan = 0;
  bool mHasBeenPanned = false;
  std::atomic<bool> mHasPlayedOut = false;
  std::shared_ptr<const BusLevel> mBus;
  std::atomic<State> mState = State::Stopped;
};

}  // namespace tuff
