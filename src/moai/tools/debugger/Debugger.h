#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "moai/tools/reload/LiveGame.h"

namespace tuff {

struct Breakpoint;
class DapClient;
class Editors;

// Stops the game's Lua for the attached editor. A stop is a loop inside Lua's hook, which serves
// the connections and keeps the window alive. With no editor there is no hook.
class Debugger : public Service<Debugger> {
 public:
  enum class Motion { Run, In, Over, Out };

  // Call it before the context's first script. The editors must last until Detach.
  void Attach(Editors& editors);
  void Detach();
  // Blocks until an editor has set its breakpoints, or the game is to end or to restart.
  void WaitForEditor() const;

  // Installs the hook if an editor has attached, and gives it up if the editor has gone.
  void FollowClient();
  // Call it after running typed code, which may have made threads that lack the hook.
  void NoteNewThreads() { mNeedsHooking = mIsHooked; }
  void NoteScript(std::string_view name, const std::string& path);

  void OnFrame();
  void OnError(lua_State* thread, std::string_view message);

  bool IsStopped() const { return mIsStopped; }
  void Pause() { mPauseIsDue = !mIsStopped; }
  void Resume(Motion motion);
  // The message of the error at which the game is stopped.
  const std::string& GetErrorMessage() const { return mErrorMessage; }

 private:
  static void Hook(lua_State* L, lua_Debug* event);

  DapClient* GetClient() const;
  bool MayStop() const;
  void ServeIfDue();
  void OnLine(lua_State* L, lua_Debug& event);
  bool IsSameLineAgain(lua_State* L, int line);
  bool HasStepEnded(lua_State* L) const;
  bool StopsAtBreakpoint(lua_State* L, const lua_Debug& event);
  // Shows a log point's message, or returns whether the breakpoint stops the game.
  bool Trigger(lua_State* L, const Breakpoint& breakpoint);
  // Returns whether the editor ended the stop. `thread` is null between frames.
  bool Stop(lua_State* thread, const char* reason);

  LiveGame& mGame = LiveGame::Get();
  Editors* mEditors = nullptr;
  std::unordered_map<std::string, std::string> mPathsByChunkName;
  std::string mErrorMessage;
  std::chrono::steady_clock::time_point mLastServed;

  // The last stop, from which a step counts.
  lua_State* mThread = nullptr;
  USLuaRef mThreadAnchor;
  int mDepth = 0;
  int mLine = 0;

  Motion mMotion = Motion::Run;
  bool mIsJit = USLuaRuntime::Get().IsLuaJit();
  bool mIsHooked = false;
  bool mNeedsHooking = false;
  bool mIsStopped = false;
  bool mPauseIsDue = false;
  bool mPauseIsOverdue = false;
};

}  // namespace tuff
