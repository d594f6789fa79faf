#include "moai/sim/UncaughtErrors.h"

#include "moai/core/ErrorRecovery.h"
#include "moai/files/Path.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/ErrorScreen.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

constexpr size_t kMostErrorsWaiting = 64;
constexpr size_t kMostRecentErrors = 256;
constexpr double kSecondsOfRecentError = 5;

}  // namespace

// A message may hold a value that differs each time, so the traceback is what counts.
bool UncaughtErrors::RecentErrors::IsNew(const ErrorReport& report, double now) {
  std::erase_if(mLastTimes,
                [&](const auto& entry) { return now - entry.second > kSecondsOfRecentError; });
  if (mLastTimes.size() >= kMostRecentErrors) return false;
  return mLastTimes
      .insert_or_assign(report.traceback.empty() ? report.message : report.traceback, now)
      .second;
}

void UncaughtErrors::Watch() {
  MOAIContext::Get().GetLog().SetErrorWatcher([](USLogLevel level, std::string_view text) {
    UncaughtErrors* errors = Find();
    if (!errors) return;
    errors->OnError(text);
    if (const USLuaLog::Sink watcher = errors->mHostWatcher)
      watcher(level, text);  // This is a copy, as the watcher may replace itself.
  });
}

void UncaughtErrors::TellPlayer(bool tell) {
  mTellsPlayer = tell;
  if (tell) ErrorScreen::Get();  // Once it exists, it tracks the pointer.
}

bool UncaughtErrors::HasErrorForPlayer() const {
  return mTellsPlayer && (!mUnhandled.empty() || ErrorScreen::Get().HasReports());
}

void UncaughtErrors::OnError(std::string_view logged) {
  if (ErrorRecovery::IsOn()) return;
  ErrorReport report = ErrorReport::Parse(logged);
  if (mTellsPlayer && mUnlogged.size() < kMostErrorsWaiting && mLogged.IsNew(report, mGameTime)) {
    mUnlogged.push_back(report);
    WriteLog();  // The process may end before another frame.
  }
  if (mIsInListener) {
    Show(std::move(report));
  } else if (mUnhandled.size() < kMostErrorsWaiting) {
    mUnhandled.push_back(std::move(report));
  }
}

// A script that never has a window is a tool, and leaves no file behind.
void UncaughtErrors::WriteLog() {
  if (mUnlogged.empty() || !MOAIGfxDevice::Get().HasContext()) return;
  const std::string& folder = MOAISim::Get().GetSettings().userFolder;
  const std::string path = JoinPath(folder, "errors.log");
  for (const ErrorReport& report : std::exchange(mUnlogged, {})) {
    const Status written = report.AppendTo(path, JoinPath(folder, "errors.old.log"));
    ErrorScreen::Get().SetFootnote(
        written ? fmt::format("It has been written to {}", path)
                : fmt::format("It could not be written to {}: {}", path, written.GetReason()));
  }
}

void UncaughtErrors::Show(ErrorReport report) {
  if (mTellsPlayer && mShown.IsNew(report, mGameTime)) ErrorScreen::Get().Add(std::move(report));
}

bool UncaughtErrors::UpdateScreen() {
  const MOAISim& sim = MOAISim::Get();
  mGameTime = sim.GetElapsedTime();
  if (!sim.FindListener(MOAISim::EVENT_ERROR)) {
    for (ErrorReport& report : std::exchange(mUnhandled, {})) Show(std::move(report));
  }
  if (!ErrorScreen::IsOpen() && !(mTellsPlayer && MOAIGfxDevice::Get().HasContext())) return false;
  WriteLog();
  ErrorScreen::Get().Update();
  return ErrorScreen::IsOpen();
}

void UncaughtErrors::CallListener() {
  for (ErrorReport& report : std::exchange(mUnhandled, {})) {
    const USLuaCallback* listener = MOAISim::Get().FindListener(MOAISim::EVENT_ERROR);
    const USLuaScope scope;
    mIsInListener = true;
    const bool isHandled = listener &&
                           listener->CallForResults(scope, 1, report.message, report.traceback) &&
                           lua_toboolean(scope, -1) != 0;
    mIsInListener = false;
    if (!isHandled) Show(std::move(report));
  }
}

}  // namespace tuff
