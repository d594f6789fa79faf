#include "moai/audio/MOAIUntzSound.h"

#include "moai/audio/Hearing.h"
#include "moai/audio/MOAISoundWatcher.h"
#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSampleBuffer.h"
#include "moai/audio/MOAIUntzSystem.h"
#include "moai/audio/ScopedSounds.h"
#include "moai/audio/SoundLoader.h"
#include "moai/audio/Voice.h"
#include "moai/files/FileSystem.h"

using tuff::Voice;

namespace {

// An empty sound ignores commands and answers questions with no value.
template <auto kCommand, class... Args>
void TellVoice(const MOAIUntzSound& sound, Args... args) {
  if (Voice* voice = sound.GetVoice()) (voice->*kCommand)(args...);
}

constexpr size_t kMostCopiesOfSound = 16;

bool HasEnded(const MOAIUntzSound* sound) {
  return !sound || !sound->GetVoice() || sound->GetVoice()->GetState() == Voice::State::Stopped;
}

template <AttrId kAttr>
void SetSoundAttr(MOAIUntzSound& sound, float value) {
  sound.WriteAttr(kAttr, MOAIAttrOp::SET, tuff::AttrValue::Of(value));
}

template <auto kQuestion>
auto AskVoice(const MOAIUntzSound& sound) {
  const Voice* voice = sound.GetVoice();
  return voice ? std::optional((voice->*kQuestion)()) : std::nullopt;
}

template <Voice::State kState>
std::optional<bool> IsVoiceIn(const MOAIUntzSound& sound) {
  Voice* voice = sound.GetVoice();
  if (!voice) return std::nullopt;
  voice->Poll();  // A script may wait for the end in a loop, without yielding.
  return voice->GetState() == kState;
}

}  // namespace

// Keeps the collector from cutting a sound short.
class tuff::PlayingSounds : public Service<PlayingSounds> {
 public:
  void Keep(MOAIUntzSound& sound) {
    if (Needs(sound) && !std::exchange(sound.mIsKeptAlive, true)) mSounds.emplace_back(&sound);
  }
  void ReleaseEnded() {
    std::erase_if(mSounds, [](MOAIUntzSound* sound) {
      sound->mIsKeptAlive = Needs(*sound);
      return !sound->mIsKeptAlive;
    });
  }

 private:
  // A copy's original can still stop it.
  static bool Needs(const MOAIUntzSound& sound) {
    if (HasEnded(&sound)) return false;
    const Voice& voice = *sound.mVoice;
    return sound.mIsCopy || (voice.GetState() == Voice::State::Playing && !voice.IsLooping());
  }

  std::vector<USRef<MOAIUntzSound>> mSounds;
};

void tuff::ReleaseEndedVoices() {
  if (PlayingSounds* sounds = PlayingSounds::Find()) sounds->ReleaseEnded();
}

MOAIUntzSound::MOAIUntzSound() { RTTI_SINGLE(MOAIVolume) }

MOAIUntzSound::~MOAIUntzSound() = default;

void MOAIUntzSound::LoadFile(const std::string& path, bool inMemory) {
  SetReader(tuff::SoundLoader::Get().Open(path, inMemory));
  mPath = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  mPrefersMemory = inMemory;
}

void MOAIUntzSound::LoadBuffer(const MOAIUntzSampleBuffer& buffer) {
  std::shared_ptr<const tuff::SampleData> data = buffer.GetData();
  const bool hasSamples = data && !data->samples.empty();
  if (!hasSamples) USWarn<"samples.empty", "the sample buffer is empty">();
  SetReader(hasSamples ? std::make_unique<tuff::MemoryReader>(std::move(data)) : nullptr);
  mPath.clear();
}

bool MOAIUntzSound::Reload(const tuff::FileChange& change) {
  if (!IsChanged(change, mPath)) return false;
  if (auto reader = tuff::SoundLoader::Get().Open(mPath, mPrefersMemory)) {
    mVoice ? mVoice->ReplaceReader(std::move(reader)) : SetReader(std::move(reader));
  }
  return true;
}

void MOAIUntzSound::SetReader(std::unique_ptr<tuff::SampleReader> reader) {
  mVoice = reader ? std::make_unique<Voice>(MOAIUntzSystem::Get().GetMixer(), std::move(reader))
                  : nullptr;
  if (GetBus()) SetBus(GetBus());
  ScheduleUpdate();
}

size_t MOAIUntzSound::GetByteCount() const {
  const std::shared_ptr<const tuff::SampleData> data = mVoice ? mVoice->GetData() : nullptr;
  return data ? data->samples.size() * sizeof(float) : tuff::SoundLoader::kStreamSize;
}

void MOAIUntzSound::SetBus(MOAIUntzBus* bus) {
  MOAIVolume::SetBus(bus);
  if (mVoice) mVoice->SetBus(bus ? bus->GetLevel() : nullptr);
}

void MOAIUntzSound::Play() {
  if (mRange > 0) UpdatePlace();
  if (mVoice) mVoice->Play();
  tuff::ScopedSounds::Get().NotePlay(*this);
  tuff::PlayingSounds::Get().Keep(*this);
  if (FindListener(EVENT_END)) WatchForEnd();
}

MOAIUntzSound::Status MOAIUntzSound::GetStatus() const {
  if (!mVoice) return Status::Stopped;
  mVoice->Poll();
  const Voice::State state = mVoice->GetState();
  if (state == Voice::State::Stopped)
    return mVoice->HasPlayedOut() ? Status::Ended : Status::Stopped;
  return state == Voice::State::Playing ? Status::Playing : Status::Paused;
}

void MOAIUntzSound::WatchForEnd() {
  if (MOAIAction* old = std::exchange(mEndWatcher, nullptr)) old->Stop();
  mEndWatcher = MOAISoundWatcher::StartFor(*this).Get();
}

// A voice plays before its listener can be set, so it is watched even if it has ended by then.
void MOAIUntzSound::SetListenerAndWatch(uint32_t eventId, USLuaFunction listener) {
  SetListener(eventId, listener);
  if (!FindListener(EVENT_END) || (mEndWatcher && mEndWatcher->IsActive())) return;
  const Status status = MOAISoundWatcher::AskStatus(*this);
  const bool isNewVoice = mIsCopy && !std::exchange(mHasBeenWatched, true);
  if (isNewVoice || status == Status::Playing || status == Status::Paused) WatchForEnd();
}

void MOAIUntzSound::SetPlace(const Place* place) {
  if (place && !(place->range > 0))
    USRefuse<"sound.range", "the range must be above 0, got {}">(place->range);
  if (place && place->anchor && place->anchor->IsUpdateScheduled()) place->anchor->ForceUpdate();
  mAnchor.Set(*this, place ? place->anchor : nullptr);
  mPoint = place ? place->point : tuff::Vec2(0);
  if (std::exchange(mRange, place ? place->range : 0) > 0 && !place && mVoice)
    mVoice->SetPlaceLevels(1, 0);
  if (!place) return;
  if (!std::exchange(mIsListedAsPlaced, true)) tuff::Hearing::Get().AddSound(*this);
  UpdatePlace();
}

void MOAIUntzSound::UpdatePlace() {
  if (!mVoice || mRange == 0) return;
  if (mAnchor) mPoint = tuff::Vec2(mAnchor->GetWorldLoc());
  const auto [gain, pan] = tuff::Hearing::Get().Hear(mPoint, mRange);
  mVoice->SetPlaceLevels(gain, pan);
}

MOAIAction* MOAIUntzSound::FindHomeOfEases() const {
  if (HasEnded(this)) return nullptr;
  MOAIAction* scope = tuff::ScopedSounds::Get().FindScopeOf(*this);
  return scope ? scope : MOAIVolume::FindHomeOfEases();
}

USRef<MOAIUntzSound> MOAIUntzSound::PlayVoice(float volume, float pitch, std::optional<float> pan,
                                              const Place* place) {
  USRef<MOAIUntzSound> copy = USNew<MOAIUntzSound>();
  // This comes first, as updating the anchor may run a script.
  if (const Place own{mAnchor, mPoint, mRange}; place || mRange > 0)
    copy->SetPlace(place ? place : &own);
  if (!mVoice) return {};
  std::shared_ptr<const tuff::SampleData> data = mVoice->GetData();
  copy->SetReader(data ? std::make_unique<tuff::MemoryReader>(std::move(data))
                       : tuff::SoundLoader::Get().Open(mPath, mPrefersMemory));
  if (!copy->mVoice) return {};
  copy->mPath = mPath;
  copy->mIsCopy = true;
  copy->SetBus(GetBus());
  copy->WriteVolume(tuff::Clamp01(ReadVolume() * volume));
  copy->mVoice->SetPitch(mVoice->GetPitch() * pitch);
  copy->mVoice->SetPan(pan.value_or(mVoice->GetPan()));

  std::erase_if(mCopies, HasEnded);
  if (mCopies.size() == kMostCopiesOfSound) {
    mCopies.front()->mVoice->Stop();
    mCopies.erase(mCopies.begin());
    tuff::ReleaseEndedVoices();
  }
  copy->Play();
  mCopies.emplace_back(copy.Get());
  return copy;
}

void MOAIUntzSound::Stop() {
  if (mVoice) mVoice->Stop();
  for (const MOAIUntzSound* copy : std::exchange(mCopies, {})) {
    if (!HasEnded(copy)) copy->mVoice->Stop();
  }
}

float MOAIUntzSound::ReadVolume() const { return mVoice ? mVoice->GetVolume() : 0; }

void MOAIUntzSound::WriteVolume(float volume) {
  if (mVoice) mVoice->SetVolume(volume);
}

bool MOAIUntzSound::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id == ATTR_PITCH) {
    TellVoice<&Voice::SetPitch>(*this,
                                static_cast<float>(op.Apply(mVoice ? mVoice->GetPitch() : 1)));
  } else if (id == ATTR_PAN) {
    TellVoice<&Voice::SetPan>(*this, static_cast<float>(op.Apply(mVoice ? mVoice->GetPan() : 0)));
  } else {
    return MOAIVolume::ApplyAttrOp(id, op);
  }
  return true;
}

void MOAIUntzSound::RegisterLuaClass(USLuaState& state) {
  MOAIVolume::RegisterLuaClass(state);
  state.Constant("ATTR_PAN", ATTR_PAN);
  state.Constant("ATTR_PITCH", ATTR_PITCH);
  state.Constant("EVENT_END", EVENT_END);
  state.Constant("ENDED", Status::Ended);
  state.Constant("PAUSED", Status::Paused);
  state.Constant("PLAYING", Status::Playing);
  state.Constant("STOPPED", Status::Stopped);
}

void MOAIUntzSound::RegisterLuaFuncs(USLuaState& state) {
  MOAIVolume::RegisterLuaFuncs(state);
  state.Method<&MOAIUntzSound::LoadFile>("load", "Loads an Ogg Vorbis, WAV, FLAC or MP3 file.",
                                         "filename", Opt("inMemory", true));
  state.MethodOverload<&MOAIUntzSound::LoadBuffer>("load", "Plays a sample buffer's own memory.",
                                                   "buffer");

  state.Method<&MOAIUntzSound::Play>(
      "play", "Plays from the current position, or from the start if it is already playing.");
  state.Method<&TellVoice<&Voice::Pause>>("pause", "Holds a playing sound where it is.");
  state.Method<&MOAIUntzSound::Stop>(
      "stop", "Stops and rewinds, and ends the voices that it started.", kUSLuaLeaf);
  state.Method<&IsVoiceIn<Voice::State::Playing>>("isPlaying", "Whether the sound is playing.");
  state.Method<&IsVoiceIn<Voice::State::Paused>>("isPaused", "Whether the sound is paused.");
  state.Method("getStatus",
               "Returns PLAYING, PAUSED, ENDED if it has played to its end, or STOPPED.",
               [](MOAIUntzSound& self) { return self.GetStatus(); });

  state.Method<&MOAIUntzSound::SetListenerAndWatch>(
      "setListener", "Replaces the listener of an event such as EVENT_END, which gets the sound.",
      "eventID", Opt("callback"));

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
  state.Method(
      "playVoice", "Plays a copy once, over any others, and returns it.",
      [](MOAIUntzSound& self, float volume, float pitch, std::optional<float> pan) {
        return self.PlayVoice(volume, pitch, pan);
      },
      Opt("volume", 1.f), Opt("pitch", 1.f), Opt("pan"));
  state.Method(
      "setPlace", "Makes the sound come from a prop, body or transform; nil is from nowhere.",
      [](MOAIUntzSound& self, MOAITransformBase* anchor, float range) {
        const Place place{anchor, tuff::Vec2(0), range};
        self.SetPlace(anchor ? &place : nullptr);
      },
      Opt("anchor"), Opt("range", kUsualRange));
  state.MethodOverload(
      "setPlace", "Makes the sound come from a point.",
      [](MOAIUntzSound& self, float x, float y, float range) {
        const Place place{nullptr, {x, y}, range};
        self.SetPlace(&place);
      },
      "x", "y", Opt("range", kUsualRange));
  state.Method<&AskVoice<&Voice::GetPan>>("getPan", "The pan, from -1 (left) to 1 (right).");
  state.Method<&SetSoundAttr<ATTR_PAN>>("setPan", "Sets the pan, from -1 (left) to 1 (right).",
                                        Opt("pan", 0.f), kUSLuaLeaf);
  state.Method<&AskVoice<&Voice::GetPitch>>("getPitch", "The speed of playing.");
  state.Method<&SetSoundAttr<ATTR_PITCH>>(
      "setPitch", "Sets the speed of playing, from 1/8 to 8; 2 is an octave up.", Opt("pitch", 1.f),
      kUSLuaLeaf);
}
