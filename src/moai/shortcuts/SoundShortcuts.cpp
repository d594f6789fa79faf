#include "moai/animation/MOAIActionMgr.h"
#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/Voice.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"

namespace tuff {
namespace {

struct Jukebox : Service<Jukebox> {
  USRef<MOAIUntzBus> soundBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzBus> musicBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzSound> music;
};

// Stops a track that has faded out, unless playMusic chose it again during the fade.
void StopIfSilent(MOAIUntzSound& music) {
  constexpr double kSilence = 1e-3;
  const bool isBack = &music == Jukebox::Get().music.Get();
  if (!isBack && music.GetAttr(MOAIVolume::ATTR_VOLUME) < kSilence) music.Stop();
}

// The voice belongs to the current scope.
USRef<MOAIUntzSound> PlayEffect(const std::string& path, float volume, float pitch) {
  const Jukebox& jukebox = Jukebox::Get();
  const USRef<MOAIUntzSound> sound = RequireResource<MOAIUntzSound>(path, "a sound");
  if (!sound->GetBus()) sound->SetBus(jukebox.soundBus);
  USRef<MOAIUntzSound> voice = sound->PlayVoice(volume, pitch, std::nullopt);
  // If the file was played as music, this voice must not inherit the music's bus and fade.
  if (voice && sound->GetBus() == jukebox.musicBus.Get()) {
    voice->SetBus(jukebox.soundBus);
    voice->SetVolume(volume);
  }
  return voice;
}

// Loops a track outside every scope, fading from the present one. The same path plays on.
MOAIUntzSound* PlayMusic(const std::optional<std::string>& path, float fadeSeconds) {
  USRef<MOAIUntzSound>& music = Jukebox::Get().music;
  RequireAmount("fadeSeconds", fadeSeconds);
  const USRef<MOAIUntzSound> next =
      path ? RequireResource<MOAIUntzSound>(*path, "a sound") : nullptr;
  const Voice* voice = next ? next->GetVoice() : nullptr;
  const bool isAudible = voice && voice->GetState() == Voice::State::Playing;
  if (next.Get() == music.Get() && isAudible) return music;

  const MOAIActionMgr::OnBehalfOf outsideScopes(MOAIActionMgr::Get().AffirmRoot());
  if (music && music.Get() != next.Get()) {
    if (const USRef<MOAIEaseDriver> fade = music->FadeTo(0, fadeSeconds, Ease::Linear)) {
      fade->Attach(MOAICleanup::StartFor<StopIfSilent>(*music));
    } else {
      music->Stop();
    }
  }
  music = next;
  if (!voice) return music;
  if (!isAudible) {
    music->SetBus(Jukebox::Get().musicBus);
    music->GetVoice()->SetLooping(true);
    music->SetVolume(0);
    music->Play();
  }
  music->FadeTo(1, fadeSeconds, Ease::Linear);
  return music;
}

}  // namespace

void RegisterSoundShortcuts(USLuaState& state) {
  state.Function("getMusicBus", "Returns the bus of playMusic.",
                 []() -> MOAIUntzBus& { return *Jukebox::Get().musicBus; });
  state.Function("getSoundBus", "Returns the bus of playSound.",
                 []() -> MOAIUntzBus& { return *Jukebox::Get().soundBus; });
  state.Function<&PlayMusic>(
      "playMusic", "Loops a file in place of the present music; nil is silence. Returns the sound.",
      Opt("path"), Opt("fadeSeconds", 0.5f));
  state.Function<&PlayEffect>(
      "playSound", "Plays a file once, over whatever else is playing. Returns the voice.", "path",
      Opt("volume", 1.f), Opt("pitch", 1.f));
}

}  // namespace tuff
