#pragma once

#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

// Plays sound effects and one piece of music by their paths, on a bus for each kind.
class Jukebox : public Service<Jukebox> {
 public:
  static void RegisterFuncs(USLuaState& state);

  // Plays a voice that belongs to the current scope.
  USRef<MOAIUntzSound> PlaySound(const std::string& path, float volume, float pitch);
  // Loops a track outside every scope, fading from the present one. The same path plays on, and
  // std::nullopt fades to silence.
  MOAIUntzSound* PlayMusic(const std::optional<std::string>& path, float fadeSeconds);

 private:
  static void StopIfSilent(MOAIUntzSound& music);

  USRef<MOAIUntzBus> mSoundBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzBus> mMusicBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzSound> mMusic;
};

}  // namespace tuff
