#pragma once

#include <map>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/sim/ErrorReport.h"

namespace tuff {

// Passes each Lua error on to the host, the game's listener, the per-user log and the error screen.
// The listener and the screen wait for the next frame, since an error may come in any call.
class UncaughtErrors : public Service<UncaughtErrors> {
 public:
  // Call this once, when the context starts.
  void Watch();
  void SetHostWatcher(USLuaLog::Sink watcher) { mHostWatcher = std::move(watcher); }
  // Switches the error screen and errors.log, which are off at first.
  void TellPlayer(bool tell);
  bool HasErrorForPlayer() const;

  // Call this at the start of a frame. Returns whether the error screen takes that frame's place.
  bool UpdateScreen();
  // Call this in each of the game's own frames, before its steps.
  void CallListener();

 private:
  // The places that have failed lately, so that an error in every frame is reported once.
  class RecentErrors {
   public:
    bool IsNew(const ErrorReport& report, double now);

   private:
    std::map<std::string, double> mLastTimes;
  };

  void OnError(std::string_view logged);
  void Show(ErrorReport report);
  void WriteLog();

  USLuaLog::Sink mHostWatcher;
  std::vector<ErrorReport> mUnhandled;
  std::vector<ErrorReport> mUnlogged;
  RecentErrors mLogged;
  RecentErrors mShown;
  double mGameTime = 0;
  bool mTellsPlayer = false;
  bool mIsInListener = false;
};

}  // namespace tuff
