#include "moai/audio/MOAIUntzSystem.h"

#include <algorithm>

#include "moai/audio/Hearing.h"
#include "moai/audio/Mixer.h"
#include "moai/audio/OutputFinder.h"
#include "moai/core/Clock.h"
#include "moai/core/Math.h"
#include "platform/Threads.h"

using tuff::AudioOutput;

namespace {

// A missing sound card is not the script's fault, so strict mode does not make it an error.
void ReportSilence(std::string_view cause) {
  USLuaRuntime::Get().GetLog().Write(
      USLogLevel::Warning, USDescribe<"sound.noOutput", "{}; the game runs without sound">(cause),
      "warning: ");
}

}  // namespace

MOAIUntzSystem::MOAIUntzSystem() { RTTI_SINGLE(USLuaObject) }

MOAIUntzSystem::~MOAIUntzSystem() = default;

void MOAIUntzSystem::Initialize(int rate) {
  if (mMixer) return;
  if (rate < kLowestRate || rate > kHighestRate) {
    USRefuse<"sound.outputRate", "the sample rate must be from {} to {}, got {}">(
        kLowestRate, kHighestRate, rate);
  }
  OpenOutput(rate);
}

void MOAIUntzSystem::OpenOutput(int rate) {
  std::unique_ptr<AudioOutput> output;
  mFinder.reset();
  if (HasHostOutput()) {
    output = AudioOutput::OpenLoopback(mHostRate);
  } else if (!tuff::Clock::Get().IsVirtual() && !mIsHurried) {
    output = AudioOutput::OpenSoundCard(rate);
    if (!output) ReportSilence("no sound card could be opened");
    mHasReportedSilence = !output;
    mFinder = std::make_unique<tuff::OutputFinder>(rate, output != nullptr);
  }
  if (!mMixer) {
    mMixer =
        std::make_shared<tuff::Mixer>(output ? std::move(output) : AudioOutput::OpenLoopback(rate));
    mMixer->SetVolume(mVolume);
  } else if (output) {
    mMixer->SetOutput(std::move(output));
  }
  if (!mMixer->GetOutput().IsLoopback() && tuff::platform::CanStartThreads()) mMixer->StartFeeder();
}

void MOAIUntzSystem::UseHostOutput(int rate) {
  mHostRate = rate;
  if (mMixer) OpenOutput(rate);
}

void MOAIUntzSystem::RenderForHost(std::span<float> samples) {
  if (mMixer && !mIsHurried && !mMixer->GetOutput().IsPaused()) {
    mMixer->Render(samples);
  } else {
    std::ranges::fill(samples, 0.f);
  }
}

void MOAIUntzSystem::SetHurried(bool hurried) {
  mIsHurried = hurried;
  if (!hurried && mMixer && mMixer->GetOutput().IsLoopback()) OpenOutput(GetSampleRate());
}

void MOAIUntzSystem::Skip(double seconds) {
  if (mMixer && mMixer->GetOutput().IsLoopback()) mMixer->Skip(seconds);
}

const std::shared_ptr<tuff::Mixer>& MOAIUntzSystem::GetMixer() {
  Initialize(kDefaultRate);
  return mMixer;
}

int MOAIUntzSystem::GetSampleRate() const {
  if (mMixer) return mMixer->GetOutput().GetRate();
  return HasHostOutput() ? mHostRate : kDefaultRate;
}

void MOAIUntzSystem::SetVolume(float volume) {
  mVolume = tuff::Clamp01(volume);
  if (mMixer) mMixer->SetVolume(mVolume);
}

void MOAIUntzSystem::FollowDefaultOutput() {
  // A loopback keeps the sounds advancing until there is another card.
  if (!mMixer->GetOutput().IsConnected())
    mMixer->SetOutput(AudioOutput::OpenLoopback(GetSampleRate()));
  const bool hasCard = !mMixer->GetOutput().IsLoopback();
  if (std::unique_ptr<AudioOutput> output = mFinder->Update(hasCard)) {
    mMixer->SetOutput(std::move(output));
    if (tuff::platform::CanStartThreads()) mMixer->StartFeeder();
    mHasReportedSilence = false;
  } else if (!hasCard && mFinder->HasFailed() && !std::exchange(mHasReportedSilence, true)) {
    ReportSilence("the sound card has gone");
  }
}

void MOAIUntzSystem::Update(double seconds) {
  if (!mMixer) return;
  if (mFinder) FollowDefaultOutput();
  mMixer->Poll();
  if (!mIsHurried && !HasHostOutput()) Skip(seconds);
  for (const std::string& warning : mMixer->TakeWarnings()) USWarn<"sound.playback", "{}">(warning);
}

void MOAIUntzSystem::RegisterLuaClass(USLuaState& state) {
  // An option of `initialize` for phones.
  state.Constant("RECORDABLE", 256);
  state.Function<&MOAIUntzSystem::Initialize>("initialize",
                                              "Opens the sound output. Only the first call counts.",
                                              Opt("sampleRate", kDefaultRate));
  state.Function<&MOAIUntzSystem::GetSampleRate>("getSampleRate", "The output's sample rate.");
  state.Function(
      "setSampleRate", "Has no effect; give the rate to initialize.", [](double /*rate*/) {},
      Opt("sampleRate", kDefaultRate), kUSLuaLeaf);
  state.Function(
      "setListenerProp", "Hears placed sounds from a camera, prop or body; nil is from the origin.",
      [](MOAITransformBase* listener) { tuff::Hearing::Get().SetListener(listener); },
      Opt("listener"));
  state.Function<&MOAIUntzSystem::GetVolume>("getVolume", "The master volume.");
  state.Function<&MOAIUntzSystem::SetVolume>("setVolume", "Sets the master volume, from 0 to 1.",
                                             Opt("volume", 1.f), kUSLuaLeaf);
}
