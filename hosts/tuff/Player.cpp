#include "Player.h"

#include <aku_tools.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "Handover.h"
#include "HostError.h"
#include "Launch.h"
#include "Outputs.h"
#include "platform/Browser.h"
#include "platform/Interrupt.h"

namespace tuff::host {
namespace {

constexpr Size kPhoneScreen{320, 480};
constexpr Size kErrorWindow{800, 500};

// False after a failure that the engine has reported as a script's.
bool HasRun(AKUStatus status) {
  if (status != AKU_SCRIPT_ERROR) Check(status);
  return status == AKU_OK;
}

}  // namespace

Player::Player(Options options, Supervisor& supervisor)
    : mOptions(std::move(options)),
      mSupervisor(supervisor),
      mInputScript(mOptions.inputFile.empty() ? InputScript() : InputScript(mOptions.inputFile)),
      mInput(mOptions.touch || mOptions.DescribesApi()) {
  ChooseLuaForPlay(mOptions);
  RequireReplaceable(ToNative(mOptions.screenshot), kScreenshotOutput);
  if (mOptions.dev) mDev.emplace(mOptions.devPort, mOptions.devWait);
}

void Player::SetUpContext() {
  Check(AKUSetUserdata(this));
  Check(AKUSetArgv(static_cast<int>(mOptions.arguments.size()), mOptions.arguments.data()));
  Check(AKUSetStrict(mOptions.strict));
  Check(AKUShareWorkingDirectory(true));
  if (mOptions.headless) Check(AKUUseVirtualClock());
  Check(AKUUseErrorScreen(!mOptions.headless && !mDev && mOptions.tools.replay.empty()));
  SetCallbacks();
  if (!mOptions.headless)
    Check(AKUSetFunc_OpenUrl([](const char* url) { return platform::OpenUrl(url); }));
}

bool Player::LoadPlugins() const {
  return std::ranges::all_of(mOptions.plugins, [](const std::string& path) {
    return HasRun(AKULoadPlugin(path.c_str()));
  });
}

void Player::Start() {
  SetUpContext();
  if (mOptions.DescribesApi()) return DescribeApi();
  StartGame();
  // A player may have no terminal. A lone script without a window is a tool, and must not wait.
  if ((mIsInGame || mHasBooted) && AKUHasErrorToShow()) ShowFailure();
  mHasFrames = mDisplay || mOptions.frames || mDev || mSupervisor.NeedsFrames();
}

bool Player::RunFrame() {
  if (!mHasFrames || mFramesPlayed == mOptions.frames || !ShouldGoOn()) return false;
  if (AKUDevGetState() == AKU_DEV_RESTARTING) Restart();
  if (AKUDevGetState() == AKU_DEV_FAILED) ShowFailure();
  if (mDisplay) ReportSize();
  if (mDisplay && mDoorbell && mDoorbell->TakeRing()) mDisplay->Raise();
  if (mDisplay && mDisplay->TakeProfilerKey() && (mDev || mOptions.tools.profile))
    Check(AKUSetProfilerVisible(!AKUIsProfilerVisible()));
  // A fast-forward repeats frames that have been counted, and has their input on its tape.
  if (!AKUDevIsFastForwarding()) mInputScript.Play(++mFramesPlayed, mInput);
  UpdateAndDraw();
  return true;
}

std::chrono::duration<double> Player::GetShortestFrame() const {
  // A headless run goes at full speed, unless a person is working with it.
  if (mOptions.headless && (!mDev || mOptions.frames)) return {};
  if (mDisplay && !mOptions.headless) return mDisplay->GetShortestFrame();
  return std::chrono::duration<double>(std::min(AKUGetSimStep(), 1.0));
}

int Player::Finish() {
  if (!mOptions.DescribesApi()) {
    platform::AllowTimeToSave();
    Check(AKUFinalizeSim());
    SaveScreenshot();
  }
  if (platform::IsInterrupted()) return platform::GetInterruptStatus();
  int status = EXIT_SUCCESS;
  AKUIsExitRequested(&status);
  return status == EXIT_SUCCESS && HasMetErrors() ? EXIT_FAILURE : status;
}

bool Player::HasMetErrors() const { return mMetErrorsBeforeRestart || AKUGetErrorCount() > 0; }

// The engine ends the process next, and knows only of this start's errors.
void Player::PrepareToExit(int status) {
  SaveScreenshot();
  if (status != EXIT_SUCCESS || !mMetErrorsBeforeRestart) return;
  std::fflush(nullptr);
  std::_Exit(EXIT_FAILURE);
}

// A script is waiting for the answer, and no exception can pass through it.
template <class Body>
void Player::AnswerScript(Body body) noexcept {
  try {
    body(*static_cast<Player*>(AKUGetUserdata()));
  } catch (const std::exception& error) {
    PrintError(error);
    std::fflush(nullptr);
    ShowInDialog(error);
    std::_Exit(EXIT_FAILURE);
  }
}

void Player::SetCallbacks() {
  static constexpr auto kApplyWishes = [] {
    AnswerScript([](Player& player) { player.ApplyWindowWishes(); });
  };
  static constexpr auto kWishCursor = [](bool visible) {
    AnswerScript([&](Player& player) { player.mWantsCursor = visible; });
    kApplyWishes();
  };
  Check(AKUSetFunc_EnterFullscreenMode(kApplyWishes));
  Check(AKUSetFunc_ExitFullscreenMode(kApplyWishes));
  Check(AKUSetFunc_WindowSettings(kApplyWishes));
  Check(AKUSetFunc_Cursor([](const unsigned char* pixels, int width, int height, int x, int y) {
    AnswerScript([&](Player& player) {
      player.SetCursorPicture(
          {{pixels, pixels + std::ptrdiff_t{4} * width * height}, {width, height}, x, y});
    });
  }));
  Check(AKUSetFunc_ShowCursor([] { kWishCursor(true); }));
  Check(AKUSetFunc_HideCursor([] { kWishCursor(false); }));
  Check(AKUSetFunc_OpenWindow([](const char* title, int width, int height) {
    AnswerScript([&](Player& player) { player.OpenWindow(title, {width, height}); });
  }));
  Check(AKUSetFunc_Exit(
      [](int status) { AnswerScript([&](Player& player) { player.PrepareToExit(status); }); }));
}

void Player::DescribeApi() const {
  if (!LoadPlugins() || !HasRun(AKULoadGameCode("."))) return;
  if (!mOptions.stubsFolder.empty()) Check(AKUWriteStubs(mOptions.stubsFolder.c_str()));
  if (!mOptions.referenceFolder.empty()) Check(AKUWriteReference(mOptions.referenceFolder.c_str()));
}

void Player::StartGame() {
  if (mDev) {
    mDev->Attach([] {
      bool goesOn = true;
      AnswerScript([&](Player& player) { goesOn = player.Idle(); });
      return goesOn;
    });
    if (AKUDevGetState() != AKU_DEV_RUNNING) return;
  }
  if (!LoadPlugins()) return;
  // A phone has a screen whether or not its game asks for a window.
  if (mOptions.touch) Check(AKUSetViewSize(kPhoneScreen.width, kPhoneScreen.height));
  RunSources();
  if (mOptions.touch && !mDisplay && AKUGetErrorCount() == 0) {
    OpenWindow("Tuff", kPhoneScreen);
    Check(AKUSetScreenSize(kPhoneScreen.width, kPhoneScreen.height));
  }
}

// Runs everything again in a new context, and keeps the window.
void Player::Restart() {
  Check(AKUFinalizeSim());
  mMetErrorsBeforeRestart = HasMetErrors();
  if (mDisplay) Check(AKUReleaseGfxContext());
  mContext.reset();
  std::filesystem::current_path(mStartFolder);
  mContext.emplace();
  ChooseLuaForPlay(mOptions);
  mInput = InputDevice(mOptions.touch);
  mReportedSize = {};
  mIsInGame = false;
  mWantsCursor = true;
  SetCursorPicture({});
  SetUpContext();
  if (mDisplay) {
    mDisplay->ServeContext();
    Check(AKUDetectGfxContext(mDisplay->GetLoader()));
  }
  StartGame();
  ApplyWindowWishes();
}

// Called while the debugger holds the game, whose scripts cannot then refuse to quit.
bool Player::Idle() {
  if (mDisplay) mDisplay->SetCursorMode(CursorMode::Shown);
  if (mDisplay) mDisplay->PollEvents();
  return !platform::IsInterrupted() && !(mDisplay && mDisplay->TakeCloseRequest());
}

void Player::ShowFailure() {
  if (mDisplay || !std::exchange(mCanOpenWindow, false)) return;
  try {
    OpenWindow("Tuff", kErrorWindow);
    mReportedSize = {};
    mIsWindowForError = !mDev;
  } catch (const HostError& error) {
    // The terminal has shown the failure. Under --dev the run goes on, so say why it has no window.
    if (mDev) PrintError(error);
    ShowInDialog(error);
  }
}

void Player::RunSources() {
  const auto isGame = [&](const Source& source) { return source.IsGame(mStartFolder); };
  if (const Source* script = FindMainScript(mOptions.sources, mStartFolder)) {
    Check(AKUOpenGameOfScript(script->text.c_str()));
    Check(AKUOverrideOptions(mOptions.overrides.c_str()));
  } else if (!isGame(mOptions.sources.front())) {
    OpenGame(".");
  }
  if (std::none_of(mOptions.sources.begin(), mOptions.sources.end(), isGame)) {
    if (!HasRun(AKULoadGameCode(nullptr))) return;
    mSupervisor.OnGameOpened();
  }
  for (const Source& source : mOptions.sources) {
    if (!HasRun(RunSource(source))) return;
  }
}

void Player::OpenGame(const std::string& path) const {
  Check(AKUOpenGame(path.c_str()));
  Check(AKUOverrideOptions(mOptions.overrides.c_str()));
}

// A second start of a game that allows one instance brings the first to the front.
void Player::StartInstance() {
  mDoorbell.reset();
  const AKUStatus status = AKUStartGame();
  const std::string problem = AKUGetLastError();
  const char* instance = AKUGetInstanceName();
  if (status == AKU_BUSY && instance) {
    platform::Doorbell::Ring(instance);
    throw AlreadyRunning(problem);
  }
  if (status != AKU_OK) throw HostError("{}", problem);
  if (instance) mDoorbell.emplace(instance);
}

AKUStatus Player::RunSource(const Source& source) {
  if (source.kind == Source::Kind::Code) return AKURunString(source.text.c_str());
  // A path on the command line starts where the command was given, wherever a game has moved.
  const std::filesystem::path path = GetPathFrom(mStartFolder, source.text);
  if (!source.IsGame(mStartFolder)) {
    std::error_code ignored;
    const bool hasMoved = mIsInGame || std::filesystem::current_path(ignored) != mStartFolder;
    if (!hasMoved && equivalent(path, ToNative(AKUGetBootScript()), ignored)) {
      mHasBooted = true;
      StartInstance();
    }
    return AKURunScript(hasMoved ? FromNative(path).c_str() : source.text.c_str());
  }
  OpenGame(FromNative(path));
  const bool isFirstGame = !std::exchange(mIsInGame, true);
  if (!HasRun(AKULoadGameCode(nullptr))) return AKU_SCRIPT_ERROR;
  if (isFirstGame) mSupervisor.OnGameOpened();
  StartInstance();
  const AKUStatus status = AKURunScript(AKUGetBootScript());
  if (status == AKU_UNREADABLE) throw HostError("{}: {}", source.text, AKUGetLastError());
  return status;
}

bool Player::ShouldGoOn() {
  if (mDisplay) mDisplay->PollEvents();
  const bool isClosed = mDisplay && mDisplay->TakeCloseRequest() && AKURequestQuit();
  const bool isLeftEmpty = mIsWindowForError && !AKUHasErrorToShow();
  return !isClosed && !isLeftEmpty && !platform::IsInterrupted() && !AKUIsExitRequested(nullptr) &&
         AKUDevGetState() != AKU_DEV_ENDING && mSupervisor.WantsFrame();
}

void Player::UpdateAndDraw() {
  Check(AKUUpdate());
  if (!mDisplay) return;
  ApplyCursorMode();
  Check(AKURender());
  mDisplay->Present();
  if (mDisplay->IsLost()) EndWithoutDisplay();
}

// The game is finalized first, so that it can save.
void Player::EndWithoutDisplay() {
  Check(AKULoseGfxContext());
  Check(AKUFinalizeSim());
  throw HostError("the graphics driver was reset, and the OpenGL context is lost");
}

void Player::OpenWindow(const char* title, Size size) {
  mIsWindowForError = false;
  mReportedSize = size;
  if (mDisplay) {
    mDisplay->Reopen(title, size);
    return;
  }
  mDisplay = mOptions.headless
                 ? OpenHeadlessDisplay(size)
                 : OpenWindowDisplay(title, size, mInput, !mOptions.screenshot.empty());
  Check(AKUDetectGfxContext(mDisplay->GetLoader()));
  mDisplay->SetCursorPicture(mCursorPicture);
  ApplyWindowWishes();
}

// A script may ask before it has opened the window.
void Player::ApplyWindowWishes() {
  if (!mDisplay) return;
  mDisplay->ApplySettings();
  ApplyCursorMode();
}

// The player needs the cursor while an error is shown, and so does the viewer of a replay.
void Player::ApplyCursorMode() {
  CursorMode mode = mWantsCursor ? CursorMode::Shown : CursorMode::Hidden;
  if (AKUGetWindowSetting(AKU_WINDOW_CURSOR_CAPTURED) != 0 && mOptions.tools.replay.empty())
    mode = CursorMode::Captured;
  const bool showsError = AKUHasErrorToShow() || AKUDevGetState() == AKU_DEV_FAILED;
  mDisplay->SetCursorMode(showsError ? CursorMode::Shown : mode);
}

void Player::SetCursorPicture(CursorPicture picture) {
  mCursorPicture = std::move(picture);
  if (mDisplay) mDisplay->SetCursorPicture(mCursorPicture);
}

void Player::ReportSize() {
  const Size size = mDisplay->GetSize();
  if (size.IsEmpty() || size == std::exchange(mReportedSize, size)) return;
  Check(AKUSetScreenSize(size.width, size.height));
  Check(AKUSetViewSize(size.width, size.height));
}

void Player::SaveScreenshot() {
  if (mOptions.screenshot.empty()) return;
  if (!mDisplay) throw HostError("no screenshot: the scripts opened no window");
  const Picture picture = mDisplay->GetLastFrame();
  if (picture.size.IsEmpty()) throw HostError("no screenshot: no frame was drawn");
  WriteScreenshot(picture, GetPathFrom(mStartFolder, mOptions.screenshot));
}

}  // namespace tuff::host
