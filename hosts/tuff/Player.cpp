#include "Player.h"

#include <strings.h>

#include <chrono>
#include <cstdlib>
#include <thread>
#include <utility>

#include "HostError.h"
#include "Interrupt.h"

namespace tuff::host {
namespace {

constexpr Size kPhoneScreen{320, 480};

bool IsGame(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored) || strcasecmp(path.extension().c_str(), ".zip") == 0;
}

}  // namespace

Player::Player(Options options)
    : mOptions(std::move(options)),
      mInputScript(mOptions.inputFile.empty() ? InputScript() : InputScript(mOptions.inputFile)),
      mInput(mOptions.touch || mOptions.DescribesApi()) {
  Check(AKUSetUserdata(this));
  Check(AKUSetStrict(mOptions.strict));
  Check(AKUShareWorkingDirectory(true));
  if (mOptions.headless) Check(AKUUseVirtualClock());
  SetCallbacks();
}

int Player::Run() {
  for (const std::string& plugin : mOptions.plugins) Check(AKULoadPlugin(plugin.c_str()));
  if (mOptions.DescribesApi()) {
    DescribeApi();
  } else {
    Play();
  }
  if (GetInterrupt() != 0) return GetInterruptStatus();
  int status = EXIT_SUCCESS;
  AKUIsExitRequested(&status);
  return status == EXIT_SUCCESS && AKUGetErrorCount() > 0 ? EXIT_FAILURE : status;
}

// A script is waiting for the answer, and no exception can pass through it.
template <class Body>
void Player::AnswerScript(Body body) noexcept {
  try {
    body(*static_cast<Player*>(AKUGetUserdata()));
  } catch (const std::exception& error) {
    PrintError(error);
    std::fflush(nullptr);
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
  Check(AKUSetFunc_ShowCursor([] { kWishCursor(true); }));
  Check(AKUSetFunc_HideCursor([] { kWishCursor(false); }));
  Check(AKUSetFunc_OpenWindow([](const char* title, int width, int height) {
    AnswerScript([&](Player& player) { player.OpenWindow(title, {width, height}); });
  }));
  Check(AKUSetFunc_Exit(
      [](int /*status*/) { AnswerScript([](Player& player) { player.SaveScreenshot(); }); }));
}

void Player::DescribeApi() const {
  if (!mOptions.stubsFolder.empty()) Check(AKUWriteStubs(mOptions.stubsFolder.c_str()));
  if (!mOptions.referenceFolder.empty()) Check(AKUWriteReference(mOptions.referenceFolder.c_str()));
}

void Player::Play() {
  // A phone has a screen whether or not its game asks for a window.
  if (mOptions.touch) Check(AKUSetViewSize(kPhoneScreen.width, kPhoneScreen.height));
  RunSources();
  if (mOptions.touch && !mDisplay && AKUGetErrorCount() == 0) {
    OpenWindow("Tuff", kPhoneScreen);
    Check(AKUSetScreenSize(kPhoneScreen.width, kPhoneScreen.height));
  }
  RunFrames();
  Check(AKUFinalizeSim());
  SaveScreenshot();
}

void Player::RunSources() {
  const Source& first = mOptions.sources.front();
  if (first.kind == Source::Kind::Code || !IsGame(first.text)) OpenGame(".");
  for (const Source& source : mOptions.sources) {
    const AKUStatus status = RunSource(source);
    if (status == AKU_SCRIPT_ERROR) return;
    Check(status);
  }
}

void Player::OpenGame(const std::filesystem::path& path) const {
  Check(AKUOpenGame(path.c_str()));
  Check(AKUOverrideOptions(mOptions.overrides.c_str()));
}

AKUStatus Player::RunSource(const Source& source) {
  if (source.kind == Source::Kind::Code) return AKURunString(source.text.c_str());
  // A path on the command line starts where the command was given, wherever a game has moved.
  const std::filesystem::path path = mStartFolder / source.text;
  if (!IsGame(path)) {
    std::error_code ignored;
    const bool hasMoved = mIsInGame || std::filesystem::current_path(ignored) != mStartFolder;
    if (!hasMoved && equivalent(path, AKUGetBootScript(), ignored)) Check(AKUStartGame());
    return AKURunScript(hasMoved ? path.c_str() : source.text.c_str());
  }
  OpenGame(path);
  mIsInGame = true;
  Check(AKUStartGame());
  const AKUStatus status = AKURunScript(AKUGetBootScript());
  if (status == AKU_UNREADABLE) throw HostError("{}: {}", source.text, AKUGetLastError());
  return status;
}

void Player::RunFrames() {
  if (!mDisplay && !mOptions.frames) return;
  for (int64_t frame = 1; frame <= mOptions.frames.value_or(INT64_MAX); ++frame) {
    if (!ShouldGoOn()) return;
    RunFrame(frame);
  }
}

bool Player::ShouldGoOn() {
  if (mDisplay) mDisplay->PollEvents();
  const bool isClosed = mDisplay && mDisplay->TakeCloseRequest() && AKURequestQuit();
  return !isClosed && GetInterrupt() == 0 && !AKUIsExitRequested(nullptr);
}

void Player::RunFrame(int64_t frame) {
  if (mDisplay) ReportSize();
  mInputScript.Play(frame, mInput);
  Check(AKUUpdate());
  if (mDisplay) {
    Check(AKURender());
    mDisplay->Present();
  } else if (!mOptions.headless) {
    // There is no screen to set the pace.
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(AKUGetSimStep(), 1.0)));
  }
}

void Player::OpenWindow(const char* title, Size size) {
  mReportedSize = size;
  if (mDisplay) {
    mDisplay->Reopen(title, size);
    return;
  }
  mDisplay = mOptions.headless
                 ? OpenHeadlessDisplay(size)
                 : OpenWindowDisplay(title, size, mInput, !mOptions.screenshot.empty());
  Check(AKUDetectGfxContext(mDisplay->GetLoader()));
  ApplyWindowWishes();
}

// A script may ask before it has opened the window.
void Player::ApplyWindowWishes() {
  if (!mDisplay) return;
  mDisplay->UpdateFullscreen();
  mDisplay->SetCursorVisible(mWantsCursor);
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
  WritePng(picture, mStartFolder / mOptions.screenshot);
}

}  // namespace tuff::host
