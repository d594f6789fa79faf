#pragma once

#include <optional>

#include "moai/core/MOAIEventSource.h"
#include "moai/sim/FramePacer.h"
#include "moai/sim/LoopTape.h"
#include "moai/sim/SimSettings.h"

// The loop: what a frame does and in which order.
class MOAISim : public MOAIGlobalEventSource, private tuff::FramePacer::Driver {
  DECL_LUA_SINGLETON(MOAISim)

 public:
  enum Event : uint32_t {
    EVENT_FINALIZE,
    EVENT_PAUSE,
    EVENT_RESUME,
    EVENT_QUIT_REQUEST,
    EVENT_FOCUS,
    EVENT_ERROR,
    EVENT_FILE_DROP
  };

  MOAISim();
  void RegisterLuaClass(USLuaState& state) override;

  // Runs a frame up to its drawing. The real clock paces it; on a virtual clock it is one batch.
  // These four methods are refused while one of them is running.
  void Update();
  // The same, paced as if `interval` seconds had passed since the last frame.
  void UpdateWithInterval(double interval);
  // Runs one batch of steps of the given size, and makes the device's clock virtual.
  void UpdateWithStep(double step);
  void Render();

  tuff::SimSettings& GetSettings() { return mSettings; }
  double GetStep() { return mPacer.GetSettings().step; }
  void SetStep(double step);
  double GetElapsedTime() const { return mPacer.GetElapsedTime(); }
  void Pause(bool pause);

  void OpenWindow(const char* title, int width, int height);
  const std::string& GetWindowTitle() const { return mWindowTitle; }

  // Refuses text that a clipboard cannot hold.
  static void SetClipboard(const std::string& text);

  // A context can be given a tape only once.
  void SetTape(std::unique_ptr<tuff::LoopTape> tape) { mTape = std::move(tape); }
  tuff::LoopTape* GetTape() const { return mTape.get(); }

  // Asks the game whether it agrees to end.
  bool RequestQuit();
  // Asks the host to shut the game down cleanly after this frame.
  void RequestExit(int status) { mExitStatus = status; }
  // This has a value once the game has asked to end.
  std::optional<int> GetExitStatus() const { return mExitStatus; }

  // Fires EVENT_FINALIZE, once.
  void Finalize();
  // Ends the process. A status of 0 becomes 1 if there has been a Lua error.
  [[noreturn]] void Exit(int status);

 private:
  class Phase;

  void RunFrame(double interval, std::optional<double> fixedStep);
  void TakeSteps(double interval, std::optional<double> fixedStep);
  bool ShouldListMotions(double step) const;
  double Now() override;
  void Sleep(double seconds) override;
  void Step(double seconds) override;

  static tuff::FramePacer::Settings& Pacing() { return Get().mPacer.GetSettings(); }
  static void BindClocks(USLuaState& state);
  static void BindDesktop(USLuaState& state);
  static void BindMemory(USLuaState& state);
  static void BindPacing(USLuaState& state);
  static void BindWindow(USLuaState& state);

  tuff::SimSettings mSettings;
  tuff::FramePacer mPacer;
  tuff::FrameRateMeter mFrameRate;
  std::optional<double> mLastFrameStart;
  std::optional<int> mExitStatus;
  std::unique_ptr<tuff::LoopTape> mTape;
  std::string mWindowTitle;
  double mProgress = 1;  // How much of the last step the next drawing shows.
  bool mPaused = false;
  bool mInPhase = false;
  bool mFinalized = false;
};
