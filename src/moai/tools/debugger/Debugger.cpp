#include "moai/tools/debugger/Debugger.h"

#include "moai/files/Disk.h"
#include "moai/tools/debugger/DapClient.h"

namespace tuff {
namespace {

constexpr LuaTools::Script kDebuggerScripts[] = {
#include "scripts.inc"
};

// The count lets the editor pause a script that never returns.
constexpr int kHookMask = LUA_MASKLINE | LUA_MASKCOUNT;
constexpr int kHookCount = 20000;
constexpr std::chrono::milliseconds kServingInterval{100};

bool HasLevel(lua_State* L, int level) {
  lua_Debug frame;
  return lua_getstack(L, level, &frame) != 0;
}

int CountLevels(lua_State* L) {
  int present = 0;
  int absent = 1;
  for (; HasLevel(L, absent); absent *= 2) present = absent;
  while (absent - present > 1) {
    const int middle = (present + absent) / 2;
    (HasLevel(L, middle) ? present : absent) = middle;
  }
  return absent;
}

}  // namespace

void Debugger::Attach(Editors& editors) {
  mGame.GetTools().AddModules(kDebuggerScripts);
  mEditors = &editors;
  FollowClient();
}

void Debugger::Detach() {
  mEditors = nullptr;
  mIsHooked = false;
}

DapClient* Debugger::GetClient() const { return mEditors ? mEditors->GetAttached() : nullptr; }

void Debugger::WaitForEditor() const {
  while (!(GetClient() && GetClient()->IsConfigured()) && mGame.Idle()) {
  }
}

void Debugger::FollowClient() {
  const bool isWanted = GetClient() != nullptr;
  if (isWanted != mIsHooked && mIsJit) mGame.GetTools().Call("inspector", "allowJit", {!isWanted});
  if (isWanted && (!mIsHooked || mNeedsHooking))
    LuaTools::HookAllThreads(Hook, kHookMask, kHookCount);
  mIsHooked = isWanted;
  mNeedsHooking = false;
  if (isWanted) return;
  mMotion = Motion::Run;
  mPauseIsDue = false;
}

void Debugger::NoteScript(std::string_view name, const std::string& path) {
  mPathsByChunkName[fmt::format("@{}", name)] = disk::RealPath(path);
}

void Debugger::Hook(lua_State* L, lua_Debug* event) {
  if (!Find() || !Find()->mIsHooked) {
    lua_sethook(L, nullptr, 0, 0);
    return;
  }
  Debugger& self = Get();
  try {
    if (event->event == LUA_HOOKLINE) {
      self.OnLine(L, *event);
    } else if (self.MayStop()) {
      self.ServeIfDue();
    }
  } catch (const std::exception& error) {
    // An exception cannot pass through Lua.
    USLuaRuntime::Get().GetLog().Write(USLogLevel::Error,
                                       USDescribe<"dev.debugger", "debugger: {}">(error.what()));
    self.mIsStopped = false;
  }
}

bool Debugger::MayStop() const {
  return !mIsStopped && !mGame.GetTools().IsRunning() && GetClient() && !mGame.IsEnding();
}

void Debugger::ServeIfDue() {
  const auto now = std::chrono::steady_clock::now();
  if (now - mLastServed < kServingInterval) return;
  mLastServed = now;
  mEditors->Serve();
  FollowClient();
}

void Debugger::OnLine(lua_State* L, lua_Debug& event) {
  event.currentline = mGame.GetTools().GetCurrentLine(L, event);
  if (mIsJit && mLine != 0 && !mPauseIsDue && MayStop() && IsSameLineAgain(L, event.currentline))
    return;
  const DapClient* client = GetClient();
  const bool isMarked = client && client->GetBreakpoints().HasLine(event.currentline);
  if (!(isMarked || mPauseIsDue || mMotion != Motion::Run) || !MayStop()) return;
  lua_getinfo(L, "S", &event);
  if (event.source[0] != '@') return;
  const char* reason = isMarked && StopsAtBreakpoint(L, event) ? "breakpoint"
                       : mPauseIsDue                           ? "pause"
                       : HasStepEnded(L)                       ? "step"
                                                               : nullptr;
  if (!reason) return;
  Stop(L, reason);
  mLine = event.currentline;
}

// LuaJIT announces a line anew after each call that it makes.
bool Debugger::IsSameLineAgain(lua_State* L, int line) {
  if (L != mThread || HasLevel(L, mDepth)) return false;
  if (line != mLine || !HasLevel(L, mDepth - 1)) mLine = 0;
  return mLine != 0;
}

bool Debugger::HasStepEnded(lua_State* L) const {
  if (mMotion == Motion::Run) return false;
  if (mMotion == Motion::In || !mThread) return true;
  if (L == mThread) return !HasLevel(L, mMotion == Motion::Over ? mDepth : mDepth - 1);
  // A step waits for a coroutine that has yielded, but not for a thread that has finished.
  return lua_status(mThread) > LUA_YIELD || !HasLevel(mThread, 0);
}

bool Debugger::StopsAtBreakpoint(lua_State* L, const lua_Debug& event) {
  const auto path = mPathsByChunkName.find(event.source);
  if (path == mPathsByChunkName.end()) return false;
  bool stops = false;
  for (const Breakpoint& each : GetClient()->GetBreakpoints().Find(path->second, event.currentline))
    stops = Trigger(L, each) || stops;
  return stops;
}

bool Debugger::Trigger(lua_State* L, const Breakpoint& breakpoint) {
  DapClient& client = *GetClient();
  LuaTools& tools = mGame.GetTools();
  if (!breakpoint.condition.empty()) {
    const LuaTools::Outcome holds =
        tools.CallBriefly("inspector", "holds", {L, breakpoint.condition});
    if (holds.error) {
      client.SendOutput("stderr", fmt::format("the condition failed: {}\n", holds.error->message));
      return true;
    }
    if (holds.value != true) return false;
  }
  if (breakpoint.logMessage.empty()) return true;
  const LuaTools::Outcome text =
      tools.CallBriefly("inspector", "interpolate", {L, breakpoint.logMessage});
  client.SendOutput("console",
                    (text.error ? text.error->message : text.value.get<std::string>()) + "\n");
  return false;
}

void Debugger::OnFrame() {
  mLastServed = std::chrono::steady_clock::now();
  if (mThread == USLuaRuntime::Get().GetMainThread()) mLine = 0;
  // A whole frame has run without any Lua to stop in.
  if (mPauseIsDue && std::exchange(mPauseIsOverdue, true) && MayStop()) Stop(nullptr, "pause");
}

void Debugger::OnError(lua_State* thread, std::string_view message) {
  if (!MayStop() || !GetClient()->StopsOnErrors()) return;
  mErrorMessage = message;
  const bool wasResumed = Stop(thread, "exception");
  mErrorMessage.clear();
  if (mMotion != Motion::Run) mMotion = Motion::In;
  if (wasResumed) mGame.Unpause();
}

void Debugger::Resume(Motion motion) {
  mMotion = motion;
  mIsStopped = false;
}

bool Debugger::Stop(lua_State* thread, const char* reason) {
  const USLuaScope scope;
  mThread = thread;
  mDepth = thread ? CountLevels(thread) : 0;
  mLine = 0;
  if (thread && lua_checkstack(thread, 1) != 0) {
    lua_pushthread(thread);
    lua_xmove(thread, scope, 1);
    mThreadAnchor = USLuaRef(scope, -1);
  }
  lua_State* const mainThread = scope;
  mGame.GetTools().Call("inspector", "reset",
                        {thread, thread != mainThread ? mainThread : nullptr, mErrorMessage});
  mMotion = Motion::Run;
  mPauseIsDue = mPauseIsOverdue = false;
  mIsStopped = true;
  GetClient()->SendStopped(reason, mErrorMessage);

  // Saving a fix ends the stop at an error, as it ends the pause.
  while (mIsStopped && GetClient() && (mErrorMessage.empty() || !mGame.HasSavedFiles())) {
    if (!mGame.Idle()) break;
  }
  const bool wasResumed = !std::exchange(mIsStopped, false);
  if (!wasResumed && GetClient()) GetClient()->SendContinued();
  mGame.GetTools().Call("inspector", "reset");
  return wasResumed;
}

}  // namespace tuff
