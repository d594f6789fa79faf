#pragma once

#include <map>
#include <set>

#include "moai/core/LoopObserver.h"
#include "moai/sim/ErrorPanel.h"
#include "moai/tools/reload/FileWatcher.h"
#include "moai/tools/reload/LuaTools.h"

namespace tuff {

// Connects a LiveGame to the people who work on it, through consoles and the debugger.
class LiveGameObserver {
 public:
  virtual ~LiveGameObserver() = default;

  // Answers their requests. It is called in each frame, and while the game stands still.
  virtual void Serve() = 0;
  // Called in each frame, after Serve and before saved files are applied.
  virtual void OnFrame() = 0;
  virtual void OnScriptLoaded(std::string_view name, const std::string& path) = 0;
  // Called for the error that pauses the game, while the thread's stack is still there.
  virtual void OnFailure(lua_State* thread, std::string_view message) = 0;
  // Shows them lines of the log.
  virtual void Announce(std::string_view text, bool isError) = 0;
};

// A context that is being developed: it applies saved files, and holds the loop after an error.
class LiveGame : public Service<LiveGame>, private LoopObserver {
 public:
  // A request to the host; a later value overrides an earlier one.
  // A restart is fast-forwarded to the present, and a reset begins at the beginning.
  enum class Wish { None, Restart, Reset, End };
  // Keeps the window alive while the game stands still inside a call. False asks for the end.
  using IdleFunction = bool (*)();

  // Call it before the context's first script. The observer must last until Detach.
  void Attach(LiveGameObserver& observer, IdleFunction idle);
  void Detach();
  bool IsAttached() const { return mObserver != nullptr; }
  Wish GetWish() const { return mWish; }
  bool HasFailed() const { return !mErrorMarkup.empty(); }

  LuaTools& GetTools() { return mTools; }

  void AskHost(Wish wish);
  bool IsEnding() const { return mWish != Wish::None; }
  // Holds the game after so many more steps.
  void Pause(int steps);
  void Unpause();
  void LookForChanges();
  bool HasSavedFiles() const { return mWatcher.HasChanges(); }
  // Whether the next frames will carry out a command that has been given.
  bool HasWorkPending() const;
  // Sleeps briefly, then serves the host and the observer. False if the game is to end or restart.
  bool Idle();

 private:
  Stepping GetStepping() override;
  void OnRendered() override;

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
  // Logs the text, and shows it in the window until the next save.
  void Note(const std::string& text);

  LiveGameObserver* mObserver = nullptr;
  IdleFunction mIdle = nullptr;
  LuaTools mTools;
  FileWatcher mWatcher;

  std::set<std::string, std::less<>> mKnownErrors;  // Reported since the game last resumed.
  std::string mErrorMarkup;
  std::map<std::string, std::string> mSyntaxErrors;  // By path.
  std::string mNotes;                                // About the last saved files.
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
