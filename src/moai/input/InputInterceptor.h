#pragma once

#include "moai/core/MOAIContext.h"
#include "moai/input/InputEvent.h"

namespace tuff {

// Lets a higher folder see the events of keyboards, mice, touch screens and gamepads as they are
// delivered, and keep them from the sensors and the named actions.
class InputInterceptor {
 public:
  virtual ~InputInterceptor() = default;

  static InputInterceptor* FindActive() { return Slot::Get().active; }

  // Returns whether the event stops here.
  virtual bool Takes(const InputEvent& event) = 0;
  // Called once a step, after the last event.
  virtual void EndEvents() = 0;

 protected:
  // The interceptor must last as long as the context takes steps.
  void Activate() { Slot::Get().active = this; }

 private:
  struct Slot : Service<Slot> {
    InputInterceptor* active = nullptr;
  };
};

}  // namespace tuff
