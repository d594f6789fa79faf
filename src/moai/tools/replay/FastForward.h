#pragma once

#include <chrono>
#include <functional>

#include "moai/core/MOAIContext.h"
#include "moai/sim/ErrorPanel.h"

namespace tuff {

// Plays the first frames of the context's tape as fast as it can, unseen and unheard. It works in
// slices, between which the host handles its window and shows the progress.
class FastForward : public Service<FastForward> {
 public:
  static bool IsOn() { return Find() && Find()->mOnEnd; }
  static bool IsRunning() { return IsOn() && !Find()->mIsHeld; }

  // AKUUpdate and AKURender call these first, and do nothing more if they return true.
  static bool TakeOverUpdate() { return IsOn() && Find()->RunSlice(); }
  static bool TakeOverRender();

  // Call it before the game's scripts. `onEnd` is called between two frames.
  void Start(int64_t frames, std::function<void()> onEnd);
  void SkipRest() { mIsSkipped = true; }
  // While the game is held, as after an error, the host runs ordinary frames.
  void SetHeld(bool held) { mIsHeld = held; }

 private:
  bool RunSlice();
  void RunFrame() const;
  void End();

  int64_t mFrames = 0;
  std::function<void()> mOnEnd;
  std::chrono::steady_clock::time_point mStartTime;
  ErrorPanel mPanel;
  bool mIsSkipped = false;
  bool mIsHeld = false;
  bool mShowsProgress = false;
};

}  // namespace tuff
