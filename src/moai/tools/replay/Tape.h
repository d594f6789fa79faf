#pragma once

#include "moai/sim/LoopTape.h"
#include "moai/tools/replay/Playback.h"

namespace tuff {

class PlayHistory;
class SaveRecorder;

// Intercepts everything by which the outside world reaches the game: input, steps, host events and
// clocks. It records them to a replay file and to the history, or replaces them with a playback.
class Tape final : public LoopTape {
 public:
  static Tape* Find();
  // Gives the context a tape. Call it before the game's scripts run.
  static Tape& Insert(uint32_t seed);
  static std::string GetInterpreterName();

  explicit Tape(uint32_t seed) : mSeed(seed) {}

  void Play(std::unique_ptr<Playback> playback);
  Playback* GetPlayback() const { return mPlayback.get(); }
  // Starts recording, with the start entry.
  void RecordTo(std::shared_ptr<TapeFile> file);
  void SetHistory(std::shared_ptr<PlayHistory> history) { mHistory = std::move(history); }
  void SetSaveRecorder(std::shared_ptr<SaveRecorder> saves) { mSaves = std::move(saves); }
  bool HasHistory() const { return mHistory != nullptr; }
  void Record(const tape::Entry& entry);
  // The last frame was not sent to the window, so its drawing has no checksum.
  void NoteUnseenFrame() { mWasUnseen = true; }
  bool IsForReplayFile() const override;

 private:
  bool OnInput(const InputEvent& event);
  bool OnHostEvent(const HostEvent& event) override;
  void OnWindowOpened() override;
  void OnFrameStart() override;
  void OnStep(double seconds) override;
  void OnHeld() override;
  bool IsFastForwarding() const override;
  void OnLastFrameEnd() override;
  void OnEnd() override;
  void OnExit() override;
  bool DictatesSteps() const override { return mPlayback != nullptr; }
  std::optional<double> TakeStep() override { return mPlayback->TakeStep(); }

  RunState TakeStateIfNeeded();

  uint32_t mSeed;
  std::unique_ptr<Playback> mPlayback;
  std::shared_ptr<TapeFile> mReplayFile;
  std::shared_ptr<PlayHistory> mHistory;
  std::shared_ptr<SaveRecorder> mSaves;
  bool mWasUnseen = false;
};

// Call one of these between opening a game and starting it. The path is on the disk.
Status StartRecording(const std::string& path);
Status StartReplay(const std::string& path);
// False once a replay has played its last frame.
bool HasFrameToPlay();

}  // namespace tuff
