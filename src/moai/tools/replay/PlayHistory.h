#pragma once

#include <functional>
#include <map>

#include "moai/tools/replay/InputState.h"
#include "moai/tools/replay/SaveRecorder.h"
#include "moai/tools/replay/SaveWriteBack.h"

namespace tuff {

// Records a game under development since it last started from the beginning. The history outlasts
// the context, and brings the next one back to the same point by a fast-forward.
//
// Each context records its own run, fast-forward included, so the answers on tape are always those
// that the latest code asked for. The saves are recorded once, as they were before the first run.
class PlayHistory : public std::enable_shared_from_this<PlayHistory> {
 public:
  // The live-development tools, which this folder may not include.
  struct Tools {
    std::function<void(bool fromBeginning)> askForRestart;
    std::function<bool()> isFastForwardWanted;
  };

  explicit PlayHistory(Tools tools) : mTools(std::move(tools)) {}
  PlayHistory(const PlayHistory&) = delete;
  PlayHistory& operator=(const PlayHistory&) = delete;
  ~PlayHistory();

  // Call it in each context, between opening the game and starting it: after StartReplay, and
  // before StartRecording.
  Status Start();

  // The rest is for the context's tape. These two return whether the event has been dealt with.
  bool TakesInput(const InputEvent& event);
  bool TakesHostEvent(const HostEvent& event);
  void OnWindowOpened();
  void Record(const tape::Entry& entry);
  void OnLastFrameEnd();
  void WriteSavesBack();
  // Call it once the game can write no more.
  void CloseSaves();

 private:
  // The tape of one context.
  struct Run {
    std::shared_ptr<TapeFile> tape;
    // Counted up to the last step, so that the time spent at an error's screen is not played again.
    int64_t frames = 0;
  };

  Status StartAfresh();
  Status StartFastForward();
  void ResumeLivePlay();

  Tools mTools;
  uint32_t mSeed = 0;
  std::shared_ptr<TapeFile> mSavesTape;
  std::shared_ptr<ChangeRecorder> mSavesRecorder;
  Run mToReplay;
  InputState mHostInput;
  bool mIsSkipKeyDown = false;

  // The state that lasts as long as the present context.
  struct Present {
    Run run;
    bool followsReplayFile = false;
    int64_t framesStarted = 0;
    InputState gameInput;
    std::map<HostEvent::Kind, HostEvent> waitingHostEvents;
    std::shared_ptr<FileOverlay> overlay;
    std::shared_ptr<SaveWriteBack> writeBack;
  } mPresent;
};

}  // namespace tuff
