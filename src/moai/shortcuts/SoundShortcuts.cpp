#include "moai/animation/MOAIActionMgr.h"
#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/Voice.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/shortcuts/Whereabouts.h"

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
USRef<MOAIUntzSound> PlayEffectAt(const std::string& path, float volume, float pitch,
                                  const MOAIUntzSound::Place* place) {
  const Jukebox& jukebox = Jukebox::Get();
  const USRef<MOAIUntzSound> sound = RequireResource<MOAIUntzSound>(path, "a sound");
  if (!sound->GetBus()) sound->SetBus(jukebox.soundBus);
  USRef<MOAIUntzSound> voice = sound->PlayVoice(volume, pitch, std::nullopt, place);
  // If the file was played as music, this voice must not inherit the music's bus and fade.
  if (voice && sound->GetBus() == jukebox.musicBus.Get()) {
    voice->SetBus(jukebox.soundBus);
    voice->SetVolume(volume);
  }
  return voice;
}

USRef<MOAIUntzSound> PlayEffect(const std::string& path, float volume, float pitch) {
  return PlayEffectAt(path, volume, pitch, nullptr);
}

USRef<MOAIUntzSound> PlayEffectWith(const std::string& path, USLuaTable table) {
  const Options options(table, {"volume", "pitch", "at", "range"});
  const std::optional<Whereabouts> at = ReadWhereabouts(table);
  if (!at && options.GetAmount("range"))
    USRefuse<"sound.rangeWithoutPlace", "range needs a place, in `at`">();
  const MOAIUntzSound::Place place{at ? at->anchor : nullptr, at ? at->point : Vec2(0),
                                   options.GetAmount("range").value_or(MOAIUntzSound::kUsualRange)};
  return PlayEffectAt(path, options.GetAmount("volume").value_or(1),
                      options.GetAmount("pitch").value_or(1), at ? &place : nullptr);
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
  state.Function<&PlayEffectWith>(
      "playSound",
      "Plays a file once, with the options volume, pitch, at and range. Returns the voice.", "path",
      "options");
  state.FunctionOverload<&PlayEffect>(
      "playSound", "Plays a file once, over whatever else is playing. Returns the voice.", "path",
      Opt("volume", 1.f), Opt("pitch", 1.f));
}

}  // namespace tuff
