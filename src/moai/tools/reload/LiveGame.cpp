#include "moai/tools/reload/LiveGame.h"

#include <thread>

#include "moai/core/ErrorRecovery.h"
#include "moai/core/FrameHooks.h"
#include "moai/files/FileObserver.h"
#include "moai/files/FileSystem.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/sim/MOAISim.h"
#include "uslua/USLuaErrorObserver.h"

namespace tuff {
namespace {

constexpr std::chrono::milliseconds kIdleTurn{4};
// An error whose text differs in every frame must not fill the log or the memory.
constexpr size_t kMostKnownErrors = 20;

USLuaErrorObserver& ErrorObserver() { return USLuaRuntime::Get().GetService<USLuaErrorObserver>(); }

// Returns the text on the disk, without the probes that a script gets when it is loaded.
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
nlohmann::json FindPlace(lua_State* thread, const LuaTools& tools) {
  constexpr int kDeepestSearch = 16;
  lua_Debug frame;
  for (int level = 0; thread && level < kDeepestSearch && lua_getstack(thread, level, &frame) != 0;
       ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.source[0] != '@') continue;
    return {{"chunkName", frame.source}, {"line", tools.GetCurrentLine(thread, frame)}};
  }
  return nlohmann::json::object();
}

std::vector<glm::ivec2> ListTextureSizes(const std::vector<Reloadable*>& objects) {
  std::vector<glm::ivec2> sizes;
  for (const Reloadable* object : objects) {
    // A texture without a file changes only with its owner, which lays itself out again.
    const auto* texture = dynamic_cast<const MOAITexture*>(object);
    if (texture && !texture->GetPath().empty()) sizes.push_back(texture->GetSize());
  }
  return sizes;
}

}  // namespace

void LiveGame::Attach(LiveGameObserver& observer, IdleFunction idle) {
  mObserver = &observer;
  mIdle = idle;
  ObserveFiles();
  ObserveErrors();
  LoopObservers::Get().Add(*this);
  FrameHooks::Get().Add([this](double /*seconds*/) { OnFrame(); });
}

void LiveGame::Detach() {
  LoopObservers::Get().Remove(*this);
  FileObserver& files = FileObserver::Get();
  files.seeUse = files.seeChange = nullptr;
  files.prepareScript = nullptr;
  files.seeSetUp = nullptr;
  ErrorObserver() = {};
  mObserver = nullptr;
}

void LiveGame::ObserveFiles() {
  FileObserver& observer = FileObserver::Get();
  observer.seeUse = [this](const std::string& path) {
    if (mWatcher.IsFull()) return;
    const Location location = FileSystem::Get().GetTree().Locate(path);
    const bool isReal = !location.archive && location.path == location.shownPath;
    if (isReal && location.kind != FileKind::Folder) mWatcher.Watch(location.path);
  };
  observer.seeChange = [this](const std::string& path) { mWatcher.Ignore(path); };
  observer.seeSetUp = [this](bool begins) {
    mTools.Call("probes", "nestLoading", {begins ? 1 : -1});
  };
  observer.prepareScript = [this](std::string_view name, std::string text) {
    const std::string path = FileSystem::Get().Locate(name).path;
    mObserver->OnScriptLoaded(name, path);
    const bool isBoot = !mHasStarted && !IsLuaRunning() && !mTools.IsRunning();
    LuaTools::Outcome outcome = mTools.Call("files", "prepare", {path, name, text, isBoot});
    return outcome.error ? std::move(text) : outcome.value.get<std::string>();
  };
}

void LiveGame::ObserveErrors() {
  ErrorRecovery::Get();  // Creating the service switches recovery on.
  ErrorObserver().amend = [this](lua_State* thread, std::string& text) {
    const nlohmann::json corrected = mTools.Call("frames", "correctLines", {thread, text}).value;
    if (corrected.is_string()) text = corrected;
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
    if (isFirst) mObserver->OnFailure(thread, message);
  };
}

void LiveGame::Fail(lua_State* thread, std::string_view message, std::string_view traceback) {
  mObserver->Announce(fmt::format("{}{}\n", message, traceback), true);
  mKnownErrors.emplace(message);
  // Neither a dead coroutine nor set-up code can go on.
  const bool isDead =
      thread && thread != USLuaRuntime::Get().GetMainThread() && lua_status(thread) > LUA_YIELD;
  if (isDead || mTools.Call("probes", "isLoading").value == true) mFixNeedsRestart = true;
  if (HasFailed()) return;
  ErrorRecovery::Get().awaitsFix = true;
  mStepsLeft = 0;

  nlohmann::json failure = FindPlace(thread, mTools);
  failure["message"] = message;
  failure["traceback"] = traceback.substr(traceback.empty() ? 0 : 1);
  const LuaTools::Outcome markup = mTools.Call("overlay", "describe", {failure});
  mErrorMarkup = markup.error ? "error" : markup.value.get<std::string>();
}

void LiveGame::Recover() {
  mRecoveryIsDue = false;
  if (!HasFailed()) return;
  if (mFixNeedsRestart) return AskHost(Wish::Restart);
  ErrorRecovery::Get().awaitsFix = false;
  mErrorMarkup.clear();
  mKnownErrors.clear();
}

void LiveGame::OnFrame() {
  if (!IsAttached()) return;
  mHasStarted = true;
  if (mTools.IsTrue("probes", "isUnsettled")) {
    const nlohmann::json reason = mTools.Call("probes", "settle").value;
    if (reason.is_string()) RequireRestart(reason);
  }
  mObserver->Serve();
  mObserver->OnFrame();
  mWatcher.Poll();
  if (HasSavedFiles()) ApplyChanges();
  // A restart would fail on a file that does not compile, and lose the game.
  if (!mRestartReason.empty() && mSyntaxErrors.empty()) AskHost(Wish::Restart);
  if (mRecoveryIsDue) Recover();
}

void LiveGame::ApplyChanges() {
  mNotes.clear();
  for (const FileChange& change : mWatcher.TakeChanges()) {
    if (mTools.Call("reload", "isScript", {change.path}).value != true) {
      ReloadAssets(change);
    } else if (const Result<std::string> source = ReadScript(change.path)) {
      if (!Compiles(change.path, *source)) continue;
      ReloadScript(change.path, *source);
    }
    // Any file may be the fix.
    mRecoveryIsDue = true;
  }
  if (!mRestartReason.empty()) mRecoveryIsDue = false;
}

void LiveGame::RequireRestart(const std::string& reason) {
  if (std::exchange(mRestartReason, reason) != reason) Note(reason);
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
  if (outcome.error) {
    RequireRestart(
        fmt::format("{} needs a restart: {}", ShortNameOf(path), outcome.error->message));
  } else if (outcome.value.is_string()) {
    RequireRestart(outcome.value);
  } else {
    Say("reloaded " + ShortNameOf(path));
  }
}

void LiveGame::ReloadAssets(const FileChange& change) {
  const USLuaRuntime::Walk walk;
  // A game that polls another program's file must not restart at each change.
  const bool isKnown = mWatcher.IsUsedAsItIs(change.path) ||
                       (!change.after.empty() && change.after == change.before);
  USLuaRuntime::Get().GetLog().FlushWarnings();
  // The objects are listed first, since reloading one may create others.
  std::vector<Reloadable*> objects;
  USLuaRuntime::Get().GetObjects().ForEach([&](USLuaObject& object, bool /*recent*/) {
    if (auto* reloadable = dynamic_cast<Reloadable*>(&object)) objects.push_back(reloadable);
  });
  const std::vector<glm::ivec2> sizes = ListTextureSizes(objects);
  bool isUsed = false;
  for (Reloadable* object : objects) {
    try {
      isUsed = object->Reload(change) || isUsed;
    } catch (const USLuaRefusal& refusal) {
      USWarn(refusal.Describe());
    }
  }
  // The log would show a warning only once, and make it an error in strict mode.
  std::vector<USLuaLog::Warning> warnings;
  USLuaRuntime::Get().GetLog().SwapWarnings(warnings);
  for (const USLuaLog::Warning& warning : warnings) Note("warning: " + warning.text);
  if (!warnings.empty() || (!isUsed && isKnown)) return;
  const std::string name = ShortNameOf(change.path);
  if (!isUsed)
    return RequireRestart(name + " needs a restart: what was read from it cannot be replaced");
  // Quads, tiles and layouts have been worked out from the old size.
  if (ListTextureSizes(objects) != sizes)
    return RequireRestart(name + " needs a restart: its size has changed");
  Say("reloaded " + name);
}

void LiveGame::Note(const std::string& text) {
  if (mNotes.find(text + "\n") != std::string::npos) return;
  mNotes += text + "\n";
  Say(text);
}

void LiveGame::Say(std::string_view text) {
  const std::string line = fmt::format("{}\n", text);
  USLuaRuntime::Get().GetLog().WriteVerbatim(USLogLevel::Status, line);
  mObserver->Announce(line, false);
}

void LiveGame::AskHost(Wish wish) {
  if (wish != Wish::End && mWish == Wish::None) Say("restarting");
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
  const LoopTape* tape = MOAISim::Get().GetTape();
  const bool isCatchingUp = tape && tape->IsFastForwarding() && !HasFailed();
  return isCatchingUp || mStepsLeft > 0 || mRecoveryIsDue || HasSavedFiles();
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
  mObserver->Serve();
  mWatcher.Poll();
  return !IsEnding();
}

void LiveGame::OnRendered() {
  std::string notes;
  for (const auto& [path, message] : mSyntaxErrors) notes += message + "\n";
  notes += mNotes;
  if (notes.empty() && !HasFailed()) return;
  if (notes.ends_with('\n')) notes.pop_back();
  constexpr size_t kLongestNotes = 4000;
  const std::string heading =
      notes.empty() ? PaintText("a8b0bc", "The game is paused. Save a fix, and it goes on.")
                    : PaintText("ffd866", notes.substr(0, kLongestNotes));
  if (!HasFailed()) return mPanel.Draw(heading, ErrorPanel::Cover::TopStrip);
  mPanel.Draw(heading + "\n\n" + mErrorMarkup, ErrorPanel::Cover::Translucent);
}

}  // namespace tuff
