#pragma once

#include "moai/chipmunk/Library.h"

class MOAICpSpace;

// The base of what a space can hold: a body, a shape or a constraint.
//
// Tuff records the insertion itself. Chipmunk gets the object only while that is safe: a shape
// or a constraint waits outside while one of its bodies is simulated by another space.
class MOAICpPrim : public virtual USLuaObject {
 public:
  MOAICpPrim();

  MOAICpSpace* GetSpace() const { return mSpace; }

  // These run as changes of the ChangeQueue.
  // Null takes it out of its space.
  void MoveTo(MOAICpSpace* space);
  // Adds the object to the library's space or removes it, as its record now demands.
  virtual void SyncWithSpace() = 0;

  // The library's space has been freed with the object still in it.
  virtual void ForgetFreedSpace() = 0;
  // Drops what a step that overflowed has left behind.
  virtual void RecoverFromOverflow() = 0;

 protected:
  // For a subclass's destructor.
  void DissolveSpace();

 private:
  friend class MOAICpSpace;

  MOAICpSpace* mSpace = nullptr;
  uint32_t mIndexInSpace = 0;
  Slot mSlotInSpace = kNoSlot;
};
