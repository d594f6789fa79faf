#pragma once

#include "moai/core/ScopedCallbacks.h"

// One source of input on a device. A sensor class, an extension's included, has
//
//   struct Event { ... };                 // copied into the queue
//   void HandleEvent(const Event& event); // updates the state, then calls InvokeCallback
//
// and is declared with MOAIInputMgr::SetSensor and fed with MOAIInputMgr::Enqueue.
class TUFF_API MOAISensor : public virtual USLuaObject {
 public:
  MOAISensor();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Runs at the start of each step, to clear the state that lasts for one step.
  virtual void Reset() {}

 protected:
  static constexpr int kCallbackId = 0;

  template <class... Args>
  void InvokeCallback(const Args&... args) const {
    if (!mCallback) return;
    const tuff::ScopedCallbacks::Running running(*this, kCallbackId);
    mCallback.Call(args...);
  }
  // Sets a callback until the current scope stops. Each of a sensor's callbacks needs its own id.
  void SetInScope(USLuaCallback& member, int id, USLuaFunction callback);

 private:
  void SetCallback(USLuaFunction callback) { SetInScope(mCallback, kCallbackId, callback); }

  USLuaCallback mCallback;
};

namespace tuff {

// Whether a button, key or finger is down, and whether it went down or up in this step.
struct ButtonState {
  bool isDown = false;
  bool wasPressed = false;
  bool wasReleased = false;

  void Set(bool down) {
    isDown = down;
    (down ? wasPressed : wasReleased) = true;
  }
  void ClearEdges() { wasPressed = wasReleased = false; }
};

}  // namespace tuff
