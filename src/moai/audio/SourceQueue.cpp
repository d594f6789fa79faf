#include "moai/audio/SourceQueue.h"

#include "moai/audio/OpenAL.h"
#include "uslua/USLuaLog.h"

namespace tuff {

SourceQueue::SourceQueue() {
  alGetError();
  alGenSources(1, &mSource);
  if (alGetError() != AL_NO_ERROR) USRefuse("OpenAL has no room for another sound");
  alGenBuffers(kChunkCount, mBuffers.data());
  // Left to left and right to right, with no placing in space.
  alSourcei(mSource, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

SourceQueue::~SourceQueue() {
  alDeleteSources(1, &mSource);
  alDeleteBuffers(kChunkCount, mBuffers.data());
}

int SourceQueue::GetProperty(int name) const {
  ALint value = 0;
  alGetSourcei(mSource, name, &value);
  return value;
}

void SourceQueue::SetGain(float gain) const { alSourcef(mSource, AL_GAIN, gain); }

void SourceQueue::Push(std::span<const float> stereo, int rate) {
  const size_t slot = (mFirst + mCount++) % kChunkCount;
  alBufferData(mBuffers[slot], AL_FORMAT_STEREO_FLOAT32, stereo.data(),
               static_cast<ALsizei>(stereo.size_bytes()), rate);
  alSourceQueueBuffers(mSource, 1, &mBuffers[slot]);
  mChunkFrames[slot] = static_cast<int64_t>(stereo.size() / 2);
  mFramesPushed += mChunkFrames[slot];
}

void SourceQueue::DropPlayed() {
  if (!mRunning) return;
  // A source that has stopped counts all its chunks as played.
  mRunning = GetProperty(AL_SOURCE_STATE) == AL_PLAYING;
  const size_t played = mRunning ? static_cast<size_t>(GetProperty(AL_BUFFERS_PROCESSED)) : mCount;
  for (size_t i = 0; i < played; ++i) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(mSource, 1, &buffer);
    mFramesDropped += mChunkFrames[mFirst];
    mFirst = (mFirst + 1) % kChunkCount;
  }
  mCount -= played;
}

void SourceQueue::Run() {
  if (mRunning || mCount == 0) return;
  alSourcePlay(mSource);
  mRunning = true;
}

int64_t SourceQueue::GetFramesPlayed() const {
  if (!mRunning) return mFramesDropped;
  // In this order, since the offset returns to 0 when the source stops.
  const int offset = GetProperty(AL_SAMPLE_OFFSET);
  return GetProperty(AL_SOURCE_STATE) == AL_PLAYING ? mFramesDropped + offset : mFramesPushed;
}

}  // namespace tuff
