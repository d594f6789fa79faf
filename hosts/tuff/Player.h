#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

#include "Context.h"
#include "DevMode.h"
#include "Display.h"
#include "InputScript.h"
#include "Options.h"
#include "Supervisor.h"
#include "platform/Doorbell.h"

namespace tuff::host {

// One run of a command line: the scripts, then the frames. The caller owns the loop and all
// waiting: it calls Start, then RunFrame until that returns false, and then Finish. Each may throw.
class Player {
 public:
  Player(Options options, Supervisor& supervisor);

  void Start();
  // Runs one frame, or returns false because the run is over. Only a debugger makes it block.
  bool RunFrame();
  // The least time that the caller should leave between frames.
  std::chrono::duration<double> GetShortestFrame() const;
  // Shuts the game down, and returns the exit status.
  int Finish();

 private:
  template <class Body>
  static void AnswerScript(Body body) noexcept;
  static void SetCallbacks();

  void SetUpContext();
  bool LoadPlugins() const;
  void DescribeApi() const;
  void StartGame();
  void Restart();
  bool Idle();
  void ShowFailure();
  void RunSources();
  void OpenGame(const std::string& path) const;
  void StartInstance();
  AKUStatus RunSource(const Source& source);
  bool ShouldGoOn();
  void UpdateAndDraw();
  [[noreturn]] static void EndWithoutDisplay();
  void OpenWindow(const char* title, Size size);
  void ApplyWindowWishes();
  void ApplyCursorMode();
  void SetCursorPicture(CursorPicture picture);
  void ReportSize();
  void SaveScreenshot();
  bool HasMetErrors() const;
  void PrepareToExit(int status);

  Options mOptions;
  Supervisor& mSupervisor;
  InputScript mInputScript;
  std::filesystem::path mStartFolder = std::filesystem::current_path();
  std::optional<DevMode> mDev;
  std::optional<platform::Doorbell> mDoorbell;
  // The display is declared first, since the context frees its OpenGL objects when it is deleted.
  std::unique_ptr<Display> mDisplay;
  std::optional<Context> mContext{std::in_place};
  InputDevice mInput;
  CursorPicture mCursorPicture;
  Size mReportedSize;
  int64_t mFramesPlayed = 0;
  bool mHasFrames = false;
  bool mIsInGame = false;
  bool mHasBooted = false;
  bool mIsWindowForError = false;
  bool mMetErrorsBeforeRestart = false;
  bool mCanOpenWindow = true;
  bool mWantsCursor = true;
};

}  // namespace tuff::host
