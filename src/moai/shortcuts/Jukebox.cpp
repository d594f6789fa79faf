#include "moai/shortcuts/Jukebox.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/audio/Voice.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Resource.h"

namespace tuff {

// Stops a track that has faded out, unless playMusic chose it again during the fade.
void Jukebox::StopIfSilent(MOAIUntzSound& music) {
  constexpr double kSilence = 1e-3;
  const bool isBack = &music == Get().mMusic.Get();
  if (!isBack && music.GetAttr(MOAIVolume::ATTR_VOLUME) < kSilence) music.Stop();
}

USRef<MOAIUntzSound> Jukebox::PlaySound(const std::string& path, float volume, float pitch) {
  const USRef<MOAIUntzSound> sound = RequireResource<MOAIUntzSound>(path, "a sound");
  if (!sound->GetBus()) sound->SetBus(mSoundBus);
  USRef<MOAIUntzSound> voice = sound->PlayVoice(volume, pitch, std::nullopt);
  // If the file was played as music, this voice must not inherit the music's bus and fade.
  if (voice && sound->GetBus() == mMusicBus.Get()) {
    voice->SetBus(mSoundBus);
    voice->SetVolume(volume);
  }
  return voice;
}

MOAIUntzSound* Jukebox::PlayMusic(const std::optional<std::string>& path, float fadeSeconds) {
  RequireAmount("fadeSeconds", fadeSeconds);
  const USRef<MOAIUntzSound> next =
      path ? RequireResource<MOAIUntzSound>(*path, "a sound") : nullptr;
  const Voice* voice = next ? next->GetVoice() : nullptr;
  const bool isAudible = voice && voice->GetState() == Voice::State::Playing;
  if (next.Get() == mMusic.Get() && isAudible) return mMusic;

  const MOAIActionMgr::OnBehalfOf outsideScopes(MOAIActionMgr::Get().AffirmRoot());
  if (mMusic && mMusic.Get() != next.Get()) {
    if (const USRef<MOAIEaseDriver> fade = mMusic->FadeTo(0, fadeSeconds, Ease::Linear)) {
      fade->Attach(MOAICleanup::StartFor<StopIfSilent>(*mMusic));
    } else {
      mMusic->Stop();
    }
  }
  mMusic = next;
  if (!voice) return mMusic;
  if (!isAudible) {
    mMusic->SetBus(mMusicBus);
    mMusic->GetVoice()->SetLooping(true);
    mMusic->SetVolume(0);
    mMusic->Play();
  }
  mMusic->FadeTo(1, fadeSeconds, Ease::Linear);
  return mMusic;
}

void Jukebox::RegisterFuncs(USLuaState& state) {
  state.Function("getMusicBus", "Returns the bus of playMusic.",
                 []() -> MOAIUntzBus& { return *Get().mMusicBus; });
  state.Function("getSoundBus", "Returns the bus of playSound.",
                 []() -> MOAIUntzBus& { return *Get().mSoundBus; });
  state.Function(
      "playMusic", "Loops a file in place of the present music; nil is silence. Returns the sound.",
      [](const std::optional<std::string>& path, float fadeSeconds) {
        return Get().PlayMusic(path, fadeSeconds);
      },
      Opt("path"), Opt("fadeSeconds", 0.5f));
  state.Function(
      "playSound", "Plays a file once, over whatever else is playing. Returns the voice.",
      [](const std::string& path, float volume, float pitch) {
        return Get().PlaySound(path, volume, pitch);
      },
      "path", Opt("volume", 1.f), Opt("pitch", 1.f));
}

}  // namespace tuff
