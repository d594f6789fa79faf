#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// The garbage collection that the loop does. Left alone, Lua sweeps a whole cycle's garbage
// in one frame. So the loop runs the incremental steps itself, in proportion to what the frame
// allocated, and spreads the sweep over frames. The pace depends on bytes and not on time, which
// keeps runs repeatable.
class Collector : public Service<Collector> {
 public:
  void RequestFull() { mFullIsDue = true; }
  void SetActive(bool active) { mActive = active; }
  void SetStepSize(int kilobytes);

  void CollectIfDue();
  void Step();

 private:
  static int TakeOneStep(lua_State* L);
  static int PayForFrame(lua_State* L);

  size_t mBytesAfterStep = 0;
  int mStepSize = 0;
  int mMultiplier = 0;  // The step multiplier that the script set with collectgarbage.
  bool mFullIsDue = true;
  bool mActive = true;
};

}  // namespace tuff
