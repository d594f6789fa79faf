#include "moai/audio/Voice.h"

#include <algorithm>
#include <cmath>

namespace tuff {

Voice::Voice(std::shared_ptr<Mixer> mixer, std::unique_ptr<SampleReader> reader)
    : mMixer(std::move(mixer)), mReader(std::move(reader)) {
  const SampleFormat& format = mReader->GetFormat();
  mOrder.length = format.frames;
  mOrder.SetLoop(format.loopStart, format.loopEnd);
}

Voice::~Voice() { Stop(); }

void Voice::Play() {
  const Mixer::Access access(*mMixer);
  StartAt(mQueue ? 0 : mAnchorFrame);
}

void Voice::Pause() {
  const Mixer::Access access(*mMixer);
  if (mQueue) Halt(State::Paused, GetFrame());
}

void Voice::Stop() {
  const Mixer::Access access(*mMixer);
  Halt(State::Stopped, 0);
}

void Voice::Poll() {
  if (!mMixer->IsPolled() || !mMixer->GetOutput().IsConnected()) return;
  const Mixer::Access access(*mMixer);
  if (mQueue) Feed();
}

double Voice::GetLength() const {
  const Mixer::Access access(*mMixer);
  return static_cast<double>(mOrder.length) / mReader->GetFormat().rate;
}

double Voice::GetPosition() const {
  const Mixer::Access access(*mMixer);
  return static_cast<double>(GetFrame()) / mReader->GetFormat().rate;
}

void Voice::SetPosition(double seconds) {
  const Mixer::Access access(*mMixer);
  if (mQueue) {
    StartAt(ToFrame(seconds));
  } else {
    mAnchorFrame = ToFrame(seconds);
  }
}

void Voice::SetVolume(float volume) {
  if (volume == mVolume) return;
  const Mixer::Access access(*mMixer);
  mVolume = volume;
  ApplyLevels();
}

void Voice::SetBus(std::shared_ptr<const BusLevel> bus) {
  const Mixer::Access access(*mMixer);
  mBus = std::move(bus);
  ApplyLevels();
}

void Voice::SetPitch(float pitch) {
  constexpr float kHighest = 8;
  pitch = std::isnan(pitch) ? 1 : std::clamp(pitch, 1 / kHighest, kHighest);
  if (pitch == mPitch) return;
  const Mixer::Access access(*mMixer);
  mPitch = pitch;
  ApplyLevels();
}

void Voice::SetPan(float pan) {
  pan = std::isnan(pan) ? 0 : std::clamp(pan, -1.f, 1.f);
  if (pan == mPan) return;
  const Mixer::Access access(*mMixer);
  mPan = pan;
  ApplyPan();
}

void Voice::SetPlaceLevels(float gain, float pan) {
  if (mHasBeenPanned && gain == mPlaceGain && pan == mPlacePan) return;
  const Mixer::Access access(*mMixer);
  mPlaceGain = gain;
  mPlacePan = pan;
  ApplyPan();
}

void Voice::ApplyPan() {
  if (!std::exchange(mHasBeenPanned, true) && mQueue) StartAt(GetFrame());
  ApplyLevels();
}

void Voice::ApplyLevels() {
  if (!mQueue) return;
  mQueue->SetLevels(GetGain(), std::clamp(mPan + mPlacePan, -1.f, 1.f), mPitch);
  EffectRack& rack = mMixer->mEffects;
  mQueue->SetRoute(rack.FindRoute(mBus, mMixer->GetOutput().GetRate()), rack);
}

void Voice::ReplaceReader(std::unique_ptr<SampleReader> reader) {
  const Mixer::Access access(*mMixer);
  const State state = mState;
  const double rate = mReader->GetFormat().rate;
  const double position = static_cast<double>(GetFrame()) / rate;
  const PlayOrder old = mOrder;
  PlayOrder tagged = old;
  tagged.SetLoop(mReader->GetFormat().loopStart, mReader->GetFormat().loopEnd);
  Halt(state == State::Playing ? State::Paused : state, 0);
  mReader = std::move(reader);
  mOrder.length = mReader->GetFormat().frames;
  mOrder.SetLoop(
      ToFrame(static_cast<double>(old.loopStart) / rate),
      old.loopEnd == old.length ? mOrder.length : ToFrame(static_cast<double>(old.loopEnd) / rate));
  // Unless a script has set the loop, it is the new file's.
  if (old == tagged) mOrder.SetLoop(mReader->GetFormat().loopStart, mReader->GetFormat().loopEnd);
  mAnchorFrame = ToFrame(position);
  if (state == State::Playing) StartAt(mAnchorFrame);
}

bool Voice::IsLooping() const {
  const Mixer::Access access(*mMixer);
  return mOrder.looping;
}

void Voice::SetLooping(bool looping) {
  const Mixer::Access access(*mMixer);
  PlayOrder order = mOrder;
  order.looping = looping;
  SetOrder(order);
}

void Voice::SetLoopPoints(double start, double end) {
  const Mixer::Access access(*mMixer);
  if (ToFrame(start) > ToFrame(end)) return;
  PlayOrder order = mOrder;
  order.SetLoop(ToFrame(start), ToFrame(end));
  SetOrder(order);
}

int64_t Voice::ToFrame(double seconds) const {
  const double frame = seconds * mReader->GetFormat().rate;
  if (frame >= static_cast<double>(mOrder.length)) return mOrder.length;
  return frame > 0 ? std::llround(frame) : 0;
}

int64_t Voice::GetFrame() const {
  if (!mQueue) return mAnchorFrame;
  return mOrder.Advance(mAnchorFrame, mQueue->GetFramesPlayed() - mAnchorPlayed);
}

void Voice::StartAt(int64_t frame) {
  // A thread or a loopback refills the queue within milliseconds, so a short one will do, and the
  // game need not wait for all of it. A polled queue must outlast a slow frame from the start.
  constexpr size_t kShortQueue = 6;
  constexpr size_t kFirstChunks = 2;
  const bool isPolled = mMixer->IsPolled();
  Halt(State::Stopped, frame);
  mQueue.emplace(isPolled ? SourceQueue::kMostChunks : kShortQueue, mHasBeenPanned,
                 !mMixer->GetOutput().IsLoopback());
  mMixer->AddPlaying(*this);
  mState = State::Playing;
  mAnchorPlayed = 0;
  mNextToQueue = frame;
  ApplyLevels();
  QueueChunks(isPolled ? mQueue->GetCapacity() : kFirstChunks);
}

void Voice::Halt(State state, int64_t frame, bool hasPlayedOut) {
  if (mQueue) mMixer->RemovePlaying(*this);
  mQueue.reset();
  mHasPlayedOut = hasPlayedOut;  // First, as both are read without the mutex.
  mState = state;
  mAnchorFrame = frame;
}

void Voice::SetOrder(const PlayOrder& order) {
  if (order == mOrder) return;
  const PlayOrder old = std::exchange(mOrder, order);
  if (!mQueue) return;
  const int64_t played = mQueue->GetFramesPlayed();
  const int64_t waiting = mQueue->GetFramesPushed() - played;
  mAnchorFrame = old.Advance(mAnchorFrame, played - std::exchange(mAnchorPlayed, played));
  // Restarting may click, so it is only for a queue that would sound wrong.
  if (old.RunsStraight(mAnchorFrame, waiting) && order.RunsStraight(mAnchorFrame, waiting)) {
    mNextToQueue = mAnchorFrame + waiting;
    // The queue may be about to end where the sound did.
    if (mQueue->GetChunkCount() == 1) QueueChunks(2);
  } else {
    StartAt(mAnchorFrame);
  }
}

bool Voice::HasQueued(const SampleData& data, int64_t firstFrame, int64_t endFrame) const {
  if (mReader->GetData().get() != &data) return false;
  const int64_t frame = GetFrame();
  const int64_t waitingEnd = frame + mQueue->GetFramesPushed() - mQueue->GetFramesPlayed();
  const auto overlaps = [&](int64_t from, int64_t to) {
    return from < endFrame && firstFrame < to;
  };
  const int64_t afterSeam = mOrder.Repeats() ? waitingEnd - mOrder.loopEnd : 0;
  return overlaps(frame, waitingEnd) ||
         (afterSeam > 0 && overlaps(mOrder.loopStart, mOrder.loopStart + afterSeam));
}

void Voice::Feed() {
  mQueue->DropPlayed();
  QueueChunks(mQueue->GetCapacity());
  if (mQueue->GetChunkCount() == 0) Halt(State::Stopped, 0, true);
}

void Voice::QueueChunks(size_t count) {
  while (mQueue->GetChunkCount() < count) {
    if (QueueWholeSound()) continue;
    FillChunk(mMixer->mChunk);
    if (mMixer->mChunk.empty()) break;
    mQueue->Push(mMixer->mChunk, mReader->GetFormat().rate);
  }
  mQueue->Run();
  if (std::string warning = mReader->TakeWarning(); !warning.empty()) {
    mMixer->mWarnings.push_back(std::move(warning));
  }
}

// A sound that plays once, from its start, needs no chunks of its own.
bool Voice::QueueWholeSound() {
  if (mNextToQueue != 0 || mOrder.Repeats() || mOrder.length == 0) return false;
  const std::shared_ptr<const SampleData> data = mReader->GetData();
  auto chunk = data ? mMixer->mWholeSounds.Find(data, mQueue->GetSideCount()) : nullptr;
  if (!chunk) return false;
  mQueue->Push(std::move(chunk));
  mNextToQueue = mOrder.length;
  return true;
}

// Leaves the chunk short only at the end of the sound.
void Voice::FillChunk(std::vector<float>& chunk) {
  // A higher pitch uses frames faster, so a chunk gets more of them to last as long.
  const auto framesPerSecond =
      static_cast<int64_t>(mReader->GetFormat().rate * std::max(mPitch, 1.f));
  const int64_t chunkFrames = framesPerSecond / SourceQueue::kChunksPerSecond + 1;
  const auto room = [&] { return chunkFrames - static_cast<int64_t>(chunk.size() / 2); };
  chunk.clear();
  while (room() > 0) {
    mNextToQueue = mOrder.Advance(mNextToQueue, 0);
    const int64_t first = mNextToQueue;
    const int64_t count = std::min(room(), mOrder.GetEnd() - first);
    if (count <= 0) return;
    AppendFrames(chunk, count);
    if (!mOrder.Repeats() || first != mOrder.loopStart || mNextToQueue != mOrder.loopEnd) continue;

    // The whole loop is in the chunk. Copying it spares a decoder one seek for each repeat.
    const size_t period = 2 * static_cast<size_t>(mNextToQueue - first);
    mNextToQueue = mOrder.Advance(first, room());
    while (room() > 0) {
      for (int side = 0; side < 2; ++side) chunk.push_back(chunk[chunk.size() - period]);
    }
  }
}

void Voice::AppendFrames(std::vector<float>& chunk, int64_t count) {
  const int channels = mReader->GetFormat().channels;
  std::vector<float>& samples = mMixer->mReadSamples;
  samples.resize(std::max(samples.size(), static_cast<size_t>(count * channels)));
  const int64_t read = mReader->Read(mNextToQueue, count, samples.data());
  const size_t filled = chunk.size();
  chunk.resize(filled + 2 * static_cast<size_t>(read));
  ConvertToStereo(samples.data(), channels, std::span(chunk).subspan(filled));
  mNextToQueue += read;
  if (read < count) {
    // The file holds less than it declared.
    mOrder.length = mNextToQueue;
    mOrder.SetLoop(mOrder.loopStart, mOrder.loopEnd);
  }
}

}  // namespace tuff
