#pragma once

#include "moai/box2d/Units.h"
#include "uslua/uslua.h"

class MOAIBox2DWorld;

// The base of a body, a fixture or a joint. The world keeps it alive, and the library's
// object points back at it. Either side may be deleted first, and unlinks the other.
class MOAIBox2DPrim : public virtual USLuaObject {
 public:
  // Queued objects are destroyed in this order of kinds.
  enum class Kind : uint8_t { Fixture, Joint, Body };

  explicit MOAIBox2DPrim(Kind kind);

  // The object that the library's body, fixture or joint points at, or null.
  template <class Prim, class Native>
  static Prim* Of(Native& native) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the library's user data is an integer.
    return reinterpret_cast<Prim*>(native.GetUserData().pointer);
  }

  // Inside a collision handler, this waits until the handlers are done.
  void Destroy();
  bool IsDestroyed() const { return mWorld == nullptr; }

  // These refuse the call once the object is destroyed.
  MOAIBox2DWorld& GetWorld() const {
    if (!mWorld) RefuseDestroyed();
    return *mWorld;
  }
  const tuff::box2d::Units& GetUnits() const;

 protected:
  void JoinWorld(MOAIBox2DWorld& world);
  void LeaveWorld();
  // Destroys the library's object and leaves the world.
  virtual void DestroyNow() = 0;

 private:
  friend class MOAIBox2DWorld;

  [[noreturn]] void RefuseDestroyed() const;

  MOAIBox2DWorld* mWorld = nullptr;
  Slot mSlotInWorld = kNoSlot;
  Kind mKind;
  bool mAwaitsDestruction = false;
};
