#pragma once

#include <map>
#include <memory>
#include <set>

#include "moai/core/LoopObserver.h"
#include "moai/sim/ErrorPanel.h"
#include "moai/tools/debugger/Debugger.h"
#include "moai/tools/reload/FileWatcher.h"
#include "moai/tools/reload/LuaTools.h"
#include "moai/tools/session/DevSession.h"

namespace tuff {

// A context that is being developed: it applies saved files, and holds the loop after an error.
class LiveGame : public Service<LiveGame>, private LoopObserver {
 public:
  // What only the host can do, in rising order of weight.
  // A restart is fast-forwarded to the present, and a reset begins at the beginning.
  enum class Wish { None, Restart, Reset, End };
  // Keeps the window alive while the game stands still inside a call. False asks for the end.
  using IdleFunction = bool (*)();

  // Before the context's first script.
  void Attach(std::shared_ptr<DevSession> session, IdleFunction idle);
  bool IsAttached() const { return mSession != nullptr; }
  void WaitForDebugger();
  Wish GetWish() const { return mWish; }
  bool HasFailed() const { return !mErrorMarkup.empty(); }

  DevSession& GetSession() const { return *mSession; }
  LuaTools& GetTools() { return mTools; }
  Debugger& GetDebugger() { return mDebugger; }

  void AskHost(Wish wish);
  bool IsEnding() const { return mWish != Wish::None; }
  // Holds the game after so many more steps.
  void Pause(int steps);
  void Unpause();
  void LookForChanges();
  bool HasSavedFiles() const { return mWatcher.HasChanges(); }
  // Whether a command has yet to take effect, and will.
  bool HasWorkPending() const;
  // One turn of standing still. Returns false if the game is to end or to restart.
  bool Idle();

 private:
  Stepping GetStepping() override;
  void OnRendered() override;

  void Detach();
  void ObserveFiles();
  void ObserveErrors();
  void OnFrame();
  void ApplyChanges();
  bool Compiles(const std::string& path, const std::string& source);
  void ReloadScript(const std::string& path, const std::string& source);
  void ReloadAssets(const FileChange& change);
  // Says why, and restarts as soon as every saved script compiles.
  void RequireRestart(const std::string& reason);
  void Fail(lua_State* thread, std::string_view message, std::string_view traceback);
  void Recover();
  void Say(std::string_view text);
  // Also shows it in the window, until the next save.
  void Note(const std::string& text);

  std::shared_ptr<DevSession> mSession;
  IdleFunction mIdle = nullptr;
  LuaTools mTools;
  Debugger mDebugger{*this};
  FileWatcher mWatcher;

  std::set<std::string, std::less<>> mKnownErrors;  // Since the game last went on.
  std::string mErrorMarkup;
  std::map<std::string, std::string> mSyntaxErrors;  // By path.
  std::string mNotes;                                // Of the last save.
  std::string mRestartReason;

  ErrorPanel mPanel;
  Wish mWish = Wish::None;
  int mStepsLeft = 0;
  bool mIsPaused = false;
  bool mHasStarted = false;
  bool mRecoveryIsDue = false;
  bool mFixNeedsRestart = false;
};

}  // namespace tuff
