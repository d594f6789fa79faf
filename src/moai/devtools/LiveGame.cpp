#include "moai/devtools/LiveGame.h"

#include <thread>

#include "moai/core/ErrorRecovery.h"
#include "moai/core/FrameHooks.h"
#include "moai/devtools/DapClient.h"
#include "moai/files/FileObserver.h"
#include "moai/files/FileSystem.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "uslua/USLuaErrorObserver.h"

namespace tuff {
namespace {

constexpr std::chrono::milliseconds kIdleTurn{4};
// An error whose text differs in every frame must not fill the log or the memory.
constexpr size_t kMostKnownErrors = 20;

USLuaErrorObserver& ErrorObserver() { return USLuaRuntime::Get().GetService<USLuaErrorObserver>(); }

// As it is on the disk, where the file system would prepare it for a first run.
Result<std::string> ReadScript(const std::string& path) {
  auto prepare = std::exchange(FileObserver::Get().prepareScript, nullptr);
  Result<std::string> source = FileSystem::Get().ReadScript(path);
  FileObserver::Get().prepareScript = std::move(prepare);
  return source;
}

std::string ShortNameOf(const std::string& path) { return FileSystem::Get().GetRelativePath(path); }

bool IsLuaRunning() {
  lua_Debug frame;
  return lua_getstack(USLuaRuntime::Get().GetMainThread(), 0, &frame) != 0;
}

// The chunk's name and the line of the game's innermost function.
nlohmann::json FindPlace(lua_State* thread) {
  constexpr int kDeepestSearch = 16;
  lua_Debug frame;
  for (int level = 0; thread && level < kDeepestSearch && lua_getstack(thread, level, &frame) != 0;
       ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.source[0] == '@') return {{"chunkName", frame.source}, {"line", frame.currentline}};
  }
  return nlohmann::json::object();
}

}  // namespace

void LiveGame::Attach(std::shared_ptr<DevSession> session, IdleFunction idle) {
  if (IsAttached()) USRefuse("the context has a development session already");
  mSession = std::move(session);
  mIdle = idle;
  ObserveFiles();
  ObserveErrors();
  LoopObservers::Get().Add(*this);
  FrameHooks::Get().Add([this](double /*seconds*/) { OnFrame(); });
  MOAIContext::Get().StartModule({.start = [] {}, .stop = [] { Get().Detach(); }});
  mDebugger.FollowClient();
}

void LiveGame::Detach() {
  LoopObservers::Get().Remove(*this);
  FileObserver& files = FileObserver::Get();
  files.seeUse = files.seeChange = nullptr;
  files.prepareScript = nullptr;
  ErrorObserver() = {};
  mSession.reset();
}

void LiveGame::ObserveFiles() {
  FileObserver& observer = FileObserver::Get();
  observer.seeUse = [this](const std::string& path) {
    if (mWatcher.IsFull() || !mUsedPaths.insert(path).second) return;
    const Location location = FileSystem::Get().GetTree().Locate(path);
    if (!location.archive && location.kind != FileKind::Folder) mWatcher.Watch(location.path);
  };
  observer.seeChange = [this](const std::string& path) { mWatcher.Ignore(path); };
  observer.prepareScript = [this](std::string_view name, std::string text) {
    const std::string path = FileSystem::Get().Locate(name).path;
    mDebugger.NoteScript(name, path);
    const bool isBoot = !mHasStarted && !IsLuaRunning() && !mTools.IsRunning();
    LuaTools::Outcome outcome = mTools.Call("files", "prepare", {path, name, text, isBoot});
    return outcome.error ? std::move(text) : outcome.value.get<std::string>();
  };
}

void LiveGame::ObserveErrors() {
  ErrorRecovery::Get().revive = [this](lua_State* thread) {
    return mTools.Call("coroutines", "revive", {thread}).value == true;
  };
  ErrorObserver().isKnown = [this](std::string_view message) {
    // A paused game is still drawn, and may fail in every frame.
    return HasFailed() && !mTools.IsRunning() &&
           (mKnownErrors.contains(message) || mKnownErrors.size() >= kMostKnownErrors);
  };
  ErrorObserver().see = [this](lua_State* thread, std::string_view message,
                               std::string_view traceback) {
    const bool isFirst = !HasFailed();
    Fail(thread, message, traceback);
    if (isFirst) mDebugger.OnError(thread, message);
  };
}

void LiveGame::Fail(lua_State* thread, std::string_view message, std::string_view traceback) {
  mSession->Announce(fmt::format("{}{}\n", message, traceback), true);
  mKnownErrors.emplace(message);
  if (HasFailed()) return;
  ErrorRecovery& recovery = ErrorRecovery::Get();
  recovery.awaitsFix = true;
  recovery.startFailed = !mHasStarted;
  mStepsLeft = 0;

  nlohmann::json failure = FindPlace(thread);
  failure["message"] = message;
  failure["traceback"] = traceback.substr(traceback.empty() ? 0 : 1);
  mTools.Call("coroutines", "forgetEdits");
  const LuaTools::Outcome markup = mTools.Call("overlay", "describe", {failure});
  mErrorMarkup = markup.error ? "error" : markup.value.get<std::string>();
}

void LiveGame::Recover() {
  mRecoveryIsDue = false;
  if (!HasFailed()) return;
  ErrorRecovery& recovery = ErrorRecovery::Get();
  if (recovery.startFailed) return AskHost(Wish::Restart);
  mTools.Call("reload", "forgetFailedModules");
  recovery.awaitsFix = false;
  mErrorMarkup.clear();
  mKnownErrors.clear();
}

void LiveGame::OnFrame() {
  if (!IsAttached()) return;
  mHasStarted = true;
  mSession->ServeAll(*this);
  mDebugger.FollowClient();
  mDebugger.OnFrame();
  mWatcher.Poll();
  if (HasSavedFiles()) ApplyChanges();
  if (mRecoveryIsDue) Recover();
  mDebugger.FollowClient();
}

void LiveGame::ApplyChanges() {
  const std::vector<FileChange> changes = mWatcher.TakeChanges();
  std::map<std::string, std::string> scripts;
  for (const FileChange& change : changes) {
    const Result<std::string> source =
        mTools.Call("reload", "isScript", {change.path}).value == true ? ReadScript(change.path)
                                                                       : Failure::FromCode(ENOENT);
    if (source && Compiles(change.path, *source)) scripts[change.path] = *source;
  }
  // First, so that a script which fails as it is applied pauses the game anew. Any file may be the
  // fix, even one that nothing could load.
  mNotes.clear();
  if (std::ranges::any_of(changes,
                          [&](auto& each) { return !mSyntaxErrors.contains(each.path); })) {
    Recover();
  }
  for (const FileChange& change : changes) {
    if (ShortNameOf(change.path) == "tuff.json") AskHost(Wish::Restart);
    if (IsEnding()) return;
    const auto script = scripts.find(change.path);
    if (script != scripts.end()) {
      ReloadScript(change.path, script->second);
    } else {
      ReloadAssets(change);
    }
  }
}

bool LiveGame::Compiles(const std::string& path, const std::string& source) {
  mSyntaxErrors.erase(path);
  const LuaTools::Outcome problem = mTools.Call("reload", "check", {path, source});
  if (!problem.value.is_string()) return true;
  Say(mSyntaxErrors[path] = "not reloaded: " + problem.value.get<std::string>());
  return false;
}

void LiveGame::ReloadScript(const std::string& path, const std::string& source) {
  const LuaTools::Outcome outcome = mTools.Call("reload", "apply", {path, source});
  mDebugger.NoteNewThreads();
  if (outcome.error) {
    const std::string message = "error: " + outcome.error->message;
    USLuaRuntime::Get().GetLog().WriteError(message + outcome.error->traceback);
    return Fail(nullptr, message, outcome.error->traceback);
  }
  if (outcome.value.value("needsRestart", false)) return AskHost(Wish::Restart);
  for (const nlohmann::json& note : outcome.value.at("notes")) Note(note);
  Say("reloaded " + ShortNameOf(path));
}

void LiveGame::ReloadAssets(const FileChange& change) {
  const USLuaRuntime::Walk walk;
  USLuaRuntime::Get().GetLog().FlushWarnings();
  // Listed first, since one that reloads may make others.
  std::vector<Reloadable*> objects;
  USLuaRuntime::Get().GetObjects().ForEach([&](USLuaObject& object, bool /*recent*/) {
    if (auto* reloadable = dynamic_cast<Reloadable*>(&object)) objects.push_back(reloadable);
  });
  bool isUsed = false;
  for (Reloadable* object : objects) {
    try {
      isUsed = object->Reload(change) || isUsed;
    } catch (const USLuaRefusal& refusal) {
      USWarn(refusal.GetId(), "{}", refusal.what());
    }
  }
  // The log would show a warning only once, and make it an error in strict mode.
  std::vector<USLuaLog::Warning> warnings;
  USLuaRuntime::Get().GetLog().SwapWarnings(warnings);
  for (const USLuaLog::Warning& warning : warnings) Note("warning: " + warning.text);
  if (isUsed && warnings.empty()) Say("reloaded " + ShortNameOf(change.path));
}

void LiveGame::Note(const std::string& text) {
  if (mNotes.find(text + "\n") != std::string::npos) return;
  mNotes += text + "\n";
  Say(text);
}

void LiveGame::Say(std::string_view text) {
  const std::string line = fmt::format("{}\n", text);
  USLuaRuntime::Get().GetLog().WriteVerbatim(USLogLevel::Status, line);
  mSession->Announce(line, false);
}

void LiveGame::AskHost(Wish wish) {
  if (wish == Wish::Restart && mWish == Wish::None) Say("restarting");
  mWish = std::max(mWish, wish);
}

void LiveGame::Pause(int steps) {
  mIsPaused = true;
  mStepsLeft = steps;
  mRecoveryIsDue = mRecoveryIsDue || steps > 0;
}

void LiveGame::Unpause() {
  mIsPaused = false;
  mRecoveryIsDue = true;
}

void LiveGame::LookForChanges() { mWatcher.LookAtAll(); }

bool LiveGame::HasWorkPending() const {
  if (IsEnding()) return true;
  return !mDebugger.IsStopped() && (mStepsLeft > 0 || mRecoveryIsDue || HasSavedFiles());
}

Stepping LiveGame::GetStepping() {
  if (HasFailed() || IsEnding()) {
    mStepsLeft = 0;
    return Stepping::Held;
  }
  if (!mIsPaused) return Stepping::Free;
  if (mStepsLeft == 0) return Stepping::Held;
  --mStepsLeft;
  return Stepping::OneStep;
}

bool LiveGame::Idle() {
  std::this_thread::sleep_for(kIdleTurn);
  if (mIdle && !mIdle()) AskHost(Wish::End);
  mSession->ServeAll(*this);
  mDebugger.FollowClient();
  mWatcher.Poll();
  return !IsEnding();
}

void LiveGame::WaitForDebugger() {
  const auto isReady = [&] {
    return mSession->GetDebugClient() && mSession->GetDebugClient()->IsConfigured();
  };
  while (!isReady() && Idle()) {
  }
}

void LiveGame::OnRendered() {
  std::string notes;
  for (const auto& [path, message] : mSyntaxErrors) notes += message + "\n";
  notes += mNotes;
  if (notes.empty() && !HasFailed()) return;
  if (notes.ends_with('\n')) notes.pop_back();
  const glm::ivec2 size = MOAIGfxDevice::Get().GetWindowSize();
  const LuaTools::Outcome outcome =
      mTools.Call("overlay", "layOut", {notes, mErrorMarkup, size.x, size.y});
  if (outcome.frameBuffer) MOAIRenderMgr::Get().RenderOver(*outcome.frameBuffer);
}

}  // namespace tuff
