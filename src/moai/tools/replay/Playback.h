#pragma once

#include <deque>
#include <map>

#include "moai/tools/replay/TapeFile.h"

namespace tuff {

// Reads a tape a frame at a time, and hands out that frame's parts as the game comes to them. The
// game may have been edited, so an answer is matched by its question, not by its place.
class Playback {
 public:
  using Results = std::vector<std::string>;

  // The tape has been read as far as its start entry.
  Playback(std::shared_ptr<TapeFile> tape, int version);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  virtual ~Playback() = default;

  // Does what the host did before the next frame. Returns whether there is a frame to play.
  bool ReachFrame();
  // Does nothing if there is no next frame, or if this frame's steps are still to be taken.
  void StartFrame(const RunState& state);
  std::optional<double> TakeStep();
  std::optional<Results> TakeAnswer(const std::string& question);
  void OnWindowOpened();
  int64_t GetFrame() const { return mFrame; }
  // The device's clock, as recorded at the start of this frame.
  double GetDeviceTime() const { return mDeviceTime; }

  // False for a fast-forward, which live play follows.
  virtual bool IsOfReplayFile() const { return false; }
  // Whether StartFrame needs a real state.
  virtual bool ComparesStates() const { return false; }
  // The first is called before the game's own shutdown, and the other two after it.
  virtual void OnLastFrameEnd(const RunState& /*state*/) {}
  virtual void OnEnd() {}
  virtual void OnExit() {}

 protected:
  virtual void OnFrame(const tape::Frame& /*recorded*/, const RunState& /*state*/) {}
  virtual void OnViewSize(int /*width*/, int /*height*/) {}
  virtual void OnDifference(std::string_view /*how*/) {}

  // The state at the end of the last frame, once that has been reached.
  std::optional<RunState> TakeEnd();
  int GetVersion() const { return mVersion; }
  // Whether the game has been drawn while it stood still, since the last frame that was played.
  bool WasHeld() const { return mWasHeld; }

 private:
  void ReadFrame();
  void PlayHostEntry();

  std::shared_ptr<TapeFile> mTape;
  int mVersion;
  int64_t mFrame = 0;
  double mDeviceTime = 0;
  bool mWasHeld = false;

  // The entries of this frame that have not been played yet.
  std::deque<double> mSteps;
  std::map<std::string, std::deque<Results>> mAnswers;  // By question.
  std::deque<tape::Entry> mHostEntries;
  std::optional<tape::Entry> mNext;  // The frame or the end that follows.
};

}  // namespace tuff
