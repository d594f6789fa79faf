#include "moai/audio/MOAIUntzSound.h"

#include "moai/audio/MOAIUntzSampleBuffer.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/ScopedSounds.h"
#include "moai/audio/SoundLoader.h"
#include "moai/audio/Voice.h"

using tuff::Voice;

namespace {

// An empty sound ignores commands and answers questions with no value.
template <auto kCommand, class... Args>
void TellVoice(const MOAIUntzSound& sound, Args... args) {
  if (Voice* voice = sound.GetVoice()) (voice->*kCommand)(args...);
}

void PlayInScope(MOAIUntzSound& sound) {
  TellVoice<&Voice::Play>(sound);
  tuff::ScopedSounds::Get().NotePlay(sound);
}

template <auto kQuestion>
auto AskVoice(const MOAIUntzSound& sound) {
  const Voice* voice = sound.GetVoice();
  return voice ? std::optional((voice->*kQuestion)()) : std::nullopt;
}

template <Voice::State kState>
std::optional<bool> IsVoiceIn(const MOAIUntzSound& sound) {
  const Voice* voice = sound.GetVoice();
  return voice ? std::optional(voice->GetState() == kState) : std::nullopt;
}

}  // namespace

MOAIUntzSound::MOAIUntzSound() { RTTI_SINGLE(MOAINode) }

MOAIUntzSound::~MOAIUntzSound() = default;

void MOAIUntzSound::LoadFile(const std::string& path, bool inMemory) {
  SetReader(tuff::SoundLoader::Get().Open(path, inMemory));
}

void MOAIUntzSound::LoadBuffer(const MOAIUntzSampleBuffer& buffer) {
  std::shared_ptr<const tuff::SampleData> data = buffer.GetData();
  const bool hasSamples = data && !data->samples.empty();
  if (!hasSamples) USWarn("the sample buffer is empty");
  SetReader(hasSamples ? std::make_unique<tuff::MemoryReader>(std::move(data)) : nullptr);
}

void MOAIUntzSound::SetReader(std::unique_ptr<tuff::SampleReader> reader) {
  mVoice = reader ? std::make_unique<Voice>(MOAIUntzSystem::Get().GetMixer(), std::move(reader))
                  : nullptr;
  ScheduleUpdate();
}

float MOAIUntzSound::GetVolume() const { return mVoice ? mVoice->GetVolume() : 0; }

void MOAIUntzSound::SetVolume(float volume) {
  WriteAttr(ATTR_VOLUME, MOAIAttrOp::SET, tuff::AttrValue::Of(volume));
}

USRef<MOAIEaseDriver> MOAIUntzSound::MoveVolume(float delta, float length, tuff::Ease ease) {
  if (length > 0) return MOAIEaseDriver::Move(*this, {{ATTR_VOLUME, delta}}, length, ease);
  SetVolume(GetVolume() + delta);
  return {};
}

USRef<MOAIEaseDriver> MOAIUntzSound::SeekVolume(float goal, float length, tuff::Ease ease) {
  if (length > 0) return MoveVolume(goal - GetVolume(), length, ease);
  SetVolume(goal);
  return {};
}

bool MOAIUntzSound::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id != ATTR_VOLUME) return MOAINode::ApplyAttrOp(id, op);
  const auto volume = static_cast<float>(op.Apply(GetVolume()));
  if (mVoice) mVoice->SetVolume(tuff::Clamp01(volume));
  return true;
}

void MOAIUntzSound::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.Constant("ATTR_VOLUME", ATTR_VOLUME);
}

void MOAIUntzSound::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  state.Method<&MOAIUntzSound::LoadFile>("load", "Loads an Ogg Vorbis, WAV, FLAC or MP3 file.",
                                         "filename", Opt("inMemory", true));
  state.MethodOverload<&MOAIUntzSound::LoadBuffer>("load", "Plays a sample buffer's own memory.",
                                                   "buffer");

  state.Method<&PlayInScope>(
      "play", "Plays from the current position, or from the start if it is already playing.");
  state.Method<&TellVoice<&Voice::Pause>>("pause", "Holds a playing sound where it is.");
  state.Method<&TellVoice<&Voice::Stop>>("stop", "Stops and rewinds.");
  state.Method<&IsVoiceIn<Voice::State::Playing>>("isPlaying", "Whether the sound is playing.");
  state.Method<&IsVoiceIn<Voice::State::Paused>>("isPaused", "Whether the sound is paused.");

  state.Method<&AskVoice<&Voice::GetLength>>("getLength", "The length in seconds.");
  state.Method<&AskVoice<&Voice::GetPosition>>("getPosition", "The position in seconds.");
  state.Method<&TellVoice<&Voice::SetPosition, double>>(
      "setPosition", "Moves to a time in seconds.", Opt("position", 0));

  state.Method<&AskVoice<&Voice::IsLooping>>("isLooping", "Whether the sound repeats.");
  state.Method<&TellVoice<&Voice::SetLooping, bool>>(
      "setLooping", "Sets whether the sound repeats.", Opt("looping", false));
  state.Method<&TellVoice<&Voice::SetLoopPoints, double, double>>(
      "setLoopPoints", "Sets the part that repeats; equal times stand for the whole sound.",
      "startTime", "endTime");

  state.Method<&AskVoice<&Voice::GetVolume>>("getVolume", "The volume, from 0 to 1.");
  state.Method<&MOAIUntzSound::SetVolume>("setVolume", "Sets the volume, from 0 to 1.",
                                          Opt("volume", 0.f));
  state.Method<&MOAIUntzSound::MoveVolume>("moveVolume", "Eases the volume by an amount.", "delta",
                                           Opt("length", 0.f), Opt("mode", tuff::Ease::Smooth));
  state.Method<&MOAIUntzSound::SeekVolume>("seekVolume", "Eases the volume to a value.", "goal",
                                           Opt("length", 0.f), Opt("mode", tuff::Ease::Smooth));
}
