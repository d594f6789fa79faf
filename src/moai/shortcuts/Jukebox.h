#pragma once

#include "moai/audio/MOAIUntzBus.h"
#include "moai/audio/MOAIUntzSound.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

// Plays sound effects and one piece of music by their paths, on a bus for each kind.
class Jukebox : public Service<Jukebox> {
 public:
  static void RegisterFuncs(USLuaState& state);

  // In the current scope.
  USRef<MOAIUntzSound> PlaySound(const std::string& path, float volume, float pitch);
  // Outside every scope. Fades from the present music, which goes on if it is the same; no path is
  // silence.
  MOAIUntzSound* PlayMusic(const std::optional<std::string>& path, float fadeSeconds);

 private:
  static void StopIfSilent(MOAIUntzSound& music);

  USRef<MOAIUntzBus> mSoundBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzBus> mMusicBus = USNew<MOAIUntzBus>();
  USRef<MOAIUntzSound> mMusic;
};

}  // namespace tuff
