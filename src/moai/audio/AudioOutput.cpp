#include "moai/audio/AudioOutput.h"

#include <vector>

#include "moai/audio/OpenAL.h"
#include "platform/Quiet.h"
#include "uslua/USLuaLog.h"

namespace tuff {

AudioOutput::AudioOutput(int rate, bool isLoopback)
    : mDevice(isLoopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr)),
      mRate(rate),
      mIsLoopback(isLoopback) {
  if (!mDevice) return;
  // This is only an upper limit: OpenAL allocates sources as they are made.
  constexpr ALCint kMostSources = 1 << 20;
  std::vector<ALCint> attributes{ALC_FREQUENCY, rate,          ALC_STEREO_SOURCES,
                                 kMostSources,  ALC_HRTF_SOFT, ALC_FALSE};
  if (isLoopback) {
    attributes.insert(attributes.end(),
                      {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                       ALC_FLOAT_SOFT, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE});
  }
  attributes.push_back(0);
  mContext = alcCreateContext(static_cast<ALCdevice*>(mDevice), attributes.data());
}

AudioOutput::~AudioOutput() {
  if (mContext) alcDestroyContext(static_cast<ALCcontext*>(mContext));
  if (mDevice) alcCloseDevice(static_cast<ALCdevice*>(mDevice));
}

std::unique_ptr<AudioOutput> AudioOutput::OpenSoundCard(int rate) {
  std::unique_ptr<AudioOutput> output;
  // NOLINTNEXTLINE(modernize-make-unique): the constructor is private.
  platform::RunWithoutSoundErrors([&] { output.reset(new AudioOutput(rate, false)); });
  return output->mContext ? std::move(output) : nullptr;
}

std::unique_ptr<AudioOutput> AudioOutput::OpenLoopback(int rate) {
  std::unique_ptr<AudioOutput> output(new AudioOutput(rate, true));
  if (!output->mContext) USRefuse<"sound.mixRate", "OpenAL cannot mix at {} Hz">(rate);
  return output;
}

bool AudioOutput::IsConnected() const {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(static_cast<ALCdevice*>(mDevice), ALC_CONNECTED, 1, &connected);
  return connected != ALC_FALSE;
}

void AudioOutput::SetPaused(bool paused) const {
  mIsPaused = paused;
  if (mIsLoopback) return;
  // OpenAL's functions are only ever called by name, as a player may link them lazily.
  auto* device = static_cast<ALCdevice*>(mDevice);
  paused ? alcDevicePauseSOFT(device) : alcDeviceResumeSOFT(device);
}

void AudioOutput::Render(std::span<float> samples) {
  alcRenderSamplesSOFT(static_cast<ALCdevice*>(mDevice), samples.data(),
                       static_cast<ALCsizei>(samples.size() / 2));
}

AudioOutput::Binding::Binding(const AudioOutput& output) : mPreviousContext(alcGetThreadContext()) {
  alcSetThreadContext(static_cast<ALCcontext*>(output.mContext));
}

AudioOutput::Binding::~Binding() {
  alcSetThreadContext(static_cast<ALCcontext*>(mPreviousContext));
}

}  // namespace tuff
