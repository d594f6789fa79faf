#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "moai/audio/EffectRack.h"
#include "moai/audio/SoundChunk.h"

namespace tuff {

// An OpenAL source and the ring of stereo chunks that wait to be played on it. Its output must be
// bound for every call, and for its destruction.
class SourceQueue {
 public:
  static constexpr int kChunksPerSecond = 16;
  // A full queue of this size holds at least a second that has not been played.
  static constexpr size_t kMostChunks = kChunksPerSecond + 1;

  // Refuses (see USRefuse) if OpenAL has no source to give.
  SourceQueue(size_t capacity, bool canPan, bool mayBeMono);
  SourceQueue(const SourceQueue&) = delete;
  SourceQueue& operator=(const SourceQueue&) = delete;
  ~SourceQueue();

  void SetLevels(float gain, float pan, float pitch) const;
  void SetRoute(const EffectRack::Route& route, EffectRack& rack);
  size_t GetChunkCount() const { return mCount; }
  size_t GetCapacity() const { return mCapacity; }
  size_t GetSideCount() const { return mSideCount; }
  // The queue must not be full. A shared chunk must have as many sides as it.
  void Push(std::span<const float> stereo, int rate);
  void Push(std::shared_ptr<SoundChunk> chunk);
  // Frees the chunks that have been played.
  void DropPlayed();
  // Starts the source, at first or after it ran dry.
  void Run();

  // Both count frames since the queue was created.
  int64_t GetFramesPushed() const { return mFramesPushed; }
  int64_t GetFramesPlayed() const;

 private:
  int GetProperty(int name, size_t source = 0) const;

  size_t mCapacity;  // In chunks, up to kMostChunks.
  // OpenAL cannot pan stereo, so a sound that pans has a source for each side, started together.
  size_t mSideCount;
  // Each side has two sources if the output may be mono; see the constructor.
  size_t mSourceCount;
  std::array<uint32_t, 4> mSources{};
  std::array<std::shared_ptr<SoundChunk>, kMostChunks>
      mChunks;  // Played ones stay, to be filled again.
  EffectRack::Route mRoute;
  size_t mFirst = 0;
  size_t mCount = 0;
  int64_t mFramesPushed = 0;
  int64_t mFramesDropped = 0;
  bool mRunning = false;
};

}  // namespace tuff
