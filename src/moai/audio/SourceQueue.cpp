#include "moai/audio/SourceQueue.h"

#include <algorithm>
#include <utility>

#include "moai/audio/OpenAL.h"
#include "uslua/USLuaLog.h"

namespace tuff {

// Direct channels go left to left and right to right, and a mono output drops both. Channels that
// OpenAL places come out the same in stereo, and as their sum in mono. OpenAL Soft 1.19 does not
// tell which output it has, so half the sound goes each way: mono then gets the mean of the sides.
SourceQueue::SourceQueue(size_t capacity, bool canPan, bool mayBeMono)
    : mCapacity(capacity),
      mSideCount(canPan ? 2 : 1),
      mSourceCount(mSideCount * (mayBeMono ? 2 : 1)) {
  alGetError();
  alGenSources(static_cast<ALsizei>(mSourceCount), mSources.data());
  if (alGetError() != AL_NO_ERROR)
    USRefuse<"sound.noVoice", "OpenAL has no room for another sound">();
  for (size_t i = 0; i < mSideCount; ++i) alSourcei(mSources[i], AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

SourceQueue::~SourceQueue() {
  alDeleteSources(static_cast<ALsizei>(mSourceCount), mSources.data());
}

int SourceQueue::GetProperty(int name, size_t source) const {
  ALint value = 0;
  alGetSourcei(mSources[source], name, &value);
  return value;
}

void SourceQueue::SetLevels(float gain, float pan, float pitch) const {
  // As one change, or the two sides could drift apart.
  alDeferUpdatesSOFT();
  const float share = mSourceCount > mSideCount ? gain / 2 : gain;
  for (size_t i = 0; i < mSourceCount; ++i) {
    const bool isLeft = i % mSideCount == 0;
    alSourcef(mSources[i], AL_GAIN, share * std::min(1.f, isLeft ? 1 - pan : 1 + pan));
    alSourcef(mSources[i], AL_PITCH, pitch);
  }
  alProcessUpdatesSOFT();
}

void SourceQueue::SetRoute(const EffectRack::Route& route, EffectRack& rack) {
  if (std::exchange(mRoute, route) != route)
    rack.Connect(std::span(mSources).first(mSourceCount), route);
}

void SourceQueue::Push(std::span<const float> stereo, int rate) {
  std::shared_ptr<SoundChunk> chunk = std::move(mChunks[(mFirst + mCount) % mCapacity]);
  if (chunk.use_count() != 1) chunk = std::make_shared<SoundChunk>(mSideCount);
  chunk->Fill(stereo, rate);
  Push(std::move(chunk));
}

void SourceQueue::Push(std::shared_ptr<SoundChunk> chunk) {
  // If it ran dry while this chunk was being read, the chunk would count as played.
  if (mRunning && GetProperty(AL_SOURCE_STATE) != AL_PLAYING) DropPlayed();
  for (size_t i = 0; i < mSourceCount; ++i) {
    const ALuint buffer = chunk->GetBuffer(i % mSideCount);
    alSourceQueueBuffers(mSources[i], 1, &buffer);
  }
  mFramesPushed += chunk->GetFrameCount();
  mChunks[(mFirst + mCount++) % mCapacity] = std::move(chunk);
}

void SourceQueue::DropPlayed() {
  if (!mRunning) return;
  size_t played = mCount;
  for (size_t source = 0; source < mSourceCount; ++source) {
    played = std::min(played, static_cast<size_t>(GetProperty(AL_BUFFERS_PROCESSED, source)));
    mRunning = mRunning && GetProperty(AL_SOURCE_STATE, source) == AL_PLAYING;
  }
  if (!mRunning) {
    // A source that has stopped counts all its chunks as played.
    alSourceStopv(static_cast<ALsizei>(mSourceCount), mSources.data());
    played = mCount;
  }
  for (size_t i = 0; i < played; ++i) {
    ALuint buffer = 0;
    for (size_t source = 0; source < mSourceCount; ++source)
      alSourceUnqueueBuffers(mSources[source], 1, &buffer);
    mFramesDropped += mChunks[mFirst]->GetFrameCount();
    mFirst = (mFirst + 1) % mCapacity;
  }
  mCount -= played;
}

void SourceQueue::Run() {
  if (mRunning || mCount == 0) return;
  alSourcePlayv(static_cast<ALsizei>(mSourceCount), mSources.data());
  mRunning = true;
}

int64_t SourceQueue::GetFramesPlayed() const {
  if (!mRunning) return mFramesDropped;
  // In this order, since the offset returns to 0 when the source stops.
  const int offset = GetProperty(AL_SAMPLE_OFFSET);
  return GetProperty(AL_SOURCE_STATE) == AL_PLAYING ? mFramesDropped + offset : mFramesPushed;
}

}  // namespace tuff
