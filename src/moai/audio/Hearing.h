#pragma once

#include <vector>

#include "moai/audio/MOAIUntzSound.h"
#include "moai/audio/ScopedSetting.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

// The listener, and the sounds that have a place.
class Hearing : public Service<Hearing> {
 public:
  struct Levels {
    float gain;
    float pan;
  };

  void SetListener(MOAITransformBase* listener);
  void AddSound(MOAIUntzSound& sound) { mSounds.emplace_back(&sound); }
  // As of the listener's last update.
  Levels Hear(Vec2 point, float range);
  // Makes the playing sounds follow their anchors and the listener. Call it once a frame.
  void Update();

 private:
  ScopedSetting<USRef<MOAITransformBase>> mListener;
  std::vector<USWeak<MOAIUntzSound>> mSounds;
};

}  // namespace tuff
