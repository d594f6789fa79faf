#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// Calls the globals init, update, render and shutdown, for a game that has asked for it. Each is
// looked up at every call; one that raises an error is skipped until the script replaces it.
class BootScript : public Service<BootScript> {
 public:
  void SetEnabled(bool enabled) { mEnabled = enabled; }

  // Only the first call of Init has an effect, and the other three do nothing before it.
  void Init();
  void Update(double seconds);
  void Render();
  void Shutdown();

 private:
  template <class... Args>
  void CallGlobal(const char* name, USLuaRef& failed, const Args&... args);

  USLuaRef mFailedUpdate;
  USLuaRef mFailedRender;
  bool mEnabled = false;
  bool mInitialized = false;
};

}  // namespace tuff
