#include "moai/audio/Mixer.h"

#include <algorithm>
#include <cmath>

#include "moai/audio/OpenAL.h"
#include "moai/audio/Voice.h"

namespace tuff {

Mixer::Mixer(std::unique_ptr<AudioOutput> output) : mOutput(std::move(output)) {}

Mixer::~Mixer() {
  {
    const Access access(*this);
    mWholeSounds.Clear();
    mEffects.Clear();
    mStopping = true;
  }
  mWake.notify_one();
  if (mFeeder.joinable()) mFeeder.join();
}

void Mixer::SetOutput(std::unique_ptr<AudioOutput> output) {
  const std::lock_guard lock(mMutex);
  const std::vector<Voice*> voices = mPlaying;
  {
    const AudioOutput::Binding binding(*mOutput);
    for (Voice* voice : voices) voice->Halt(Voice::State::Paused, voice->GetFrame());
    mWholeSounds.Clear();
    mEffects.Clear();
  }
  mOutput = std::move(output);
  const AudioOutput::Binding binding(*mOutput);
  alListenerf(AL_GAIN, mVolume);
  for (Voice* voice : voices) voice->StartAt(voice->GetFrame());
}

void Mixer::StartFeeder() {
  if (!mFeeder.joinable()) mFeeder = std::thread(&Mixer::RunFeeder, this);
}

void Mixer::Poll() {
  if (!IsPolled()) return;
  const Access access(*this);
  FeedVoices();
}

void Mixer::SetVolume(float volume) {
  const Access access(*this);
  mVolume = volume;
  alListenerf(AL_GAIN, volume);
}

void Mixer::RefreshGains() {
  const Access access(*this);
  for (Voice* voice : mPlaying) voice->ApplyLevels();
  mEffects.DropUnused();
}

bool Mixer::IsSounding(const BusLevel& bus) {
  const Access access(*this);
  return std::any_of(mPlaying.begin(), mPlaying.end(), [&](const Voice* voice) {
    return voice->mBus && voice->mBus->PlaysOn(bus) && voice->GetGain() > 0;
  });
}

// A slice is half a chunk long, so that no queue runs dry within one.
size_t Mixer::GetSliceSize() const {
  return 2 * static_cast<size_t>(mOutput->GetRate() / SourceQueue::kChunksPerSecond / 2);
}

void Mixer::RenderSlice(std::span<float> samples) {
  mOutput->Render(samples);
  FeedVoices();
}

void Mixer::Render(std::span<float> samples) {
  const Access access(*this);
  for (size_t done = 0; done < samples.size(); done += GetSliceSize()) {
    RenderSlice(samples.subspan(done, std::min(GetSliceSize(), samples.size() - done)));
  }
}

void Mixer::Skip(double seconds) {
  // Mixing takes time too, and a script can ask for a step of any length.
  constexpr double kLongestSkip = 60;
  const Access access(*this);
  mUnmixedFrames += std::clamp(seconds, 0.0, kLongestSkip) * mOutput->GetRate();
  const double frames = std::max(std::round(mUnmixedFrames), 0.0);
  mUnmixedFrames -= frames;
  for (size_t left = 2 * static_cast<size_t>(frames); left > 0 && !mPlaying.empty();) {
    mDiscarded.resize(std::min(left, GetSliceSize()));
    RenderSlice(mDiscarded);
    left -= mDiscarded.size();
  }
}

void Mixer::Edit(const SampleData& data, int64_t firstFrame, int64_t endFrame,
                 const std::function<void()>& write) {
  const Access access(*this);
  write();
  mWholeSounds.NoteEdit(data);
  for (Voice* voice : std::vector(mPlaying)) {
    if (voice->HasQueued(data, firstFrame, endFrame)) voice->StartAt(voice->GetFrame());
  }
}

std::vector<std::string> Mixer::TakeWarnings() {
  // The feeder may be waiting for the disk, and these can wait for a later frame.
  const std::unique_lock lock(mMutex, std::try_to_lock);
  return lock ? std::exchange(mWarnings, {}) : std::vector<std::string>();
}

void Mixer::AddPlaying(Voice& voice) {
  voice.mPlayingIndex = mPlaying.size();
  mPlaying.push_back(&voice);
  mWake.notify_one();
}

void Mixer::RemovePlaying(Voice& voice) {
  mPlaying.back()->mPlayingIndex = voice.mPlayingIndex;
  mPlaying[voice.mPlayingIndex] = mPlaying.back();
  mPlaying.pop_back();
}

void Mixer::FeedVoices() {
  // Backwards, since a voice that has ended swaps itself with the last.
  for (size_t i = mPlaying.size(); i > 0; --i) mPlaying[i - 1]->Feed();
}

void Mixer::RunFeeder() {
  constexpr std::chrono::milliseconds kInterval(10);
  std::unique_lock lock(mMutex);
  while (true) {
    // A lost sound card stops each source as it starts, which would race through the sounds.
    if (mOutput->IsConnected()) {
      const AudioOutput::Binding binding(*mOutput);
      FeedVoices();
    }
    mWake.wait(lock, [&] { return mStopping || !mPlaying.empty(); });
    if (mWake.wait_for(lock, kInterval, [&] { return mStopping; })) return;
  }
}

}  // namespace tuff
