#pragma once

#include "moai/audio/MOAIUntzSound.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

// Sounds that were played inside a scope. A sound is not an action, so each has a proxy action
// among the scope's children. Once a frame, the sound is paused or stopped if its proxy was.
class ScopedSounds : public Service<ScopedSounds> {
 public:
  // Ties the sound to the current scope, or to none.
  void NotePlay(MOAIUntzSound& sound);
  // Null if it is tied to none.
  MOAIAction* FindScopeOf(const MOAIUntzSound& sound) const;
  void Update();

 private:
  struct Tie {
    USWeak<MOAIUntzSound> sound;
    USWeak<MOAIAction> standIn;
    bool heldByScope = false;
  };

  // Returns false once the sound no longer belongs to its scope.
  static bool Follow(Tie& tie);

  std::vector<Tie> mTies;
};

}  // namespace tuff
