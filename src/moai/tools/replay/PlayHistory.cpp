#include "moai/tools/replay/PlayHistory.h"

#include <fmt/chrono.h>

#include <cerrno>
#include <random>

#include "moai/core/Clock.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/input/KeyNames.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/project/Game.h"
#include "moai/tools/replay/FastForward.h"
#include "moai/tools/replay/SaveCopy.h"
#include "moai/tools/replay/Tape.h"

namespace tuff {
namespace {

bool IsOfKey(const InputEvent& event, std::string_view name) {
  return event.kind == InputEvent::Kind::Keyboard && FindKey(name) == ToInt(event.values[0]);
}

// Names the folder for backups of overwritten saves. It is beside the per-user folder, so that the
// game does not find it among its saves.
std::string NameBackupFolder() {
  const std::string& userFolder = GetDocumentFolder();
  return fmt::format("{}/.before-restart/{}/{:%Y-%m-%d_%H-%M-%S}", FolderOf(userFolder),
                     NameOf(userFolder), fmt::localtime(std::time(nullptr)));
}

}  // namespace

// This prints to standard error, since the context and its log have gone.
PlayHistory::~PlayHistory() {
  if (!mPresent.writeBack) return;
  for (const std::string& line : mPresent.writeBack->Run()) fmt::print(stderr, "{}\n", line);
}

Status PlayHistory::Start() {
  Tape* tape = Tape::Find();
  if (tape && (!tape->GetPlayback() || tape->HasHistory()))
    return Failure{EBUSY, "the game is on tape already"};
  CloseSaves();  // The last context may have closed files as it went.
  mPresent = Present();
  mPresent.followsReplayFile = tape != nullptr;

  if (mPresent.followsReplayFile) {
    if (mToReplay.frames > 0) FastForward::Get().Start(mToReplay.frames, [] {});
  } else {
    const Result<std::shared_ptr<TapeFile>> file = TapeFile::CreateTemporary();
    if (!file) return file.GetFailure();
    const bool canReplay =
        mToReplay.tape && !mToReplay.tape->HasFailed() && !mSavesTape->HasFailed();
    if (Status started = canReplay ? StartFastForward() : StartAfresh(); !started) return started;
    FileSystem::Get().GetTree().AddWitness(mSavesRecorder);
    mPresent.run.tape = *file;
  }
  Tape::Find()->SetHistory(shared_from_this());
  return {};
}

Status PlayHistory::StartAfresh() {
  const Result<std::shared_ptr<TapeFile>> file = TapeFile::CreateTemporary();
  if (!file) return file.GetFailure();
  mSavesTape = *file;
  mSavesRecorder = std::make_shared<ChangeRecorder>(mSavesTape);
  mHostInput = {};
  // On a virtual clock, particles are the same in every run.
  mSeed = Clock::Get().IsVirtual() ? std::mt19937::default_seed : std::random_device()();
  Tape::Insert(mSeed);
  return {};
}

Status PlayHistory::StartFastForward() {
  const Result<std::shared_ptr<FileOverlay>> overlay = FileOverlay::Create();
  if (!overlay) return overlay.GetFailure();
  SaveCopy saves(*overlay, mSavesRecorder->GetRoots());
  Status restored =
      mSavesTape->ForEach([&](const tape::Entry& entry) { return saves.Restore(entry); });
  if (!restored) return restored;
  saves.ShowToGame();
  mPresent.overlay = *overlay;

  mToReplay.tape->Rewind();
  Tape::Insert(mSeed).Play(std::make_unique<Playback>(mToReplay.tape, tape::kVersion));
  FastForward::Get().Start(mToReplay.frames, [this] { ResumeLivePlay(); });
  return {};
}

void PlayHistory::ResumeLivePlay() {
  Tape::Find()->Play(nullptr);
  mPresent.writeBack = std::make_shared<SaveWriteBack>(mPresent.overlay, NameBackupFolder());
  FileSystem::Get().GetTree().AddWitness(mPresent.writeBack);
  for (const InputEvent& event : mPresent.gameInput.ListChangesTo(mHostInput)) {
    Tape::Find()->Record(event);
    MOAIInputMgr::Get().Enqueue(event);
  }
  const glm::ivec2 size = MOAIGfxDevice::Get().GetWindowSize();
  for (const auto& [kind, event] : std::exchange(mPresent.waitingHostEvents, {})) {
    const bool isSize = kind == HostEvent::Kind::ViewSize || kind == HostEvent::Kind::ScreenSize;
    if (!isSize || size != glm::ivec2(event.first, event.second)) SubmitHostEvent(event);
  }
}

bool PlayHistory::TakesInput(const InputEvent& event) {
  const bool isDown = event.values[1] != 0;
  if (IsOfKey(event, "f6")) {
    if (isDown) mTools.askForRestart(mHostInput.IsKeyDown(MOAIKeyboardSensor::kShift));
    return true;
  }
  if (IsOfKey(event, "escape") && (isDown ? FastForward::IsOn() : mIsSkipKeyDown)) {
    if (isDown) FastForward::Get().SkipRest();
    mIsSkipKeyDown = isDown;
    return true;
  }
  mHostInput.Apply(event);
  // The host announces its gamepads to each new context, where the fast-forward has done so too.
  return event.kind == InputEvent::Kind::PadAdded && mPresent.writeBack &&
         MOAIInputMgr::Get().WillHavePad(event.device);
}

bool PlayHistory::TakesHostEvent(const HostEvent& event) {
  if (mPresent.followsReplayFile || !FastForward::IsOn()) return false;
  if (event.kind == HostEvent::Kind::QuitRequest) return true;
  mPresent.waitingHostEvents[event.kind] = event;
  // A game that has failed before opening its window needs a size for the error's screen.
  MOAIGfxDevice& device = MOAIGfxDevice::Get();
  if (event.kind == HostEvent::Kind::ViewSize && device.GetWindowSize() == glm::ivec2(0))
    device.SetInitialWindowSize(event.first, event.second);
  return true;
}

// The real window has this size unless the host reports another, whatever sizes the tape has.
void PlayHistory::OnWindowOpened() {
  const glm::ivec2 size = MOAIGfxDevice::Get().GetWindowSize();
  for (const HostEvent::Kind kind : {HostEvent::Kind::ViewSize, HostEvent::Kind::ScreenSize})
    TakesHostEvent({kind, size.x, size.y});
}

void PlayHistory::Record(const tape::Entry& entry) {
  if (std::holds_alternative<tape::Frame>(entry)) {
    ++mPresent.framesStarted;
    if (mPresent.writeBack && mPresent.writeBack->IsDue()) WriteSavesBack();
  } else if (std::holds_alternative<tape::Step>(entry)) {
    mPresent.run.frames = mPresent.framesStarted;
  } else if (const auto* input = std::get_if<InputEvent>(&entry)) {
    mPresent.gameInput.Apply(*input);
  }
  if (mPresent.run.tape) mPresent.run.tape->Write(entry);
}

void PlayHistory::OnLastFrameEnd() {
  Run run = std::exchange(mPresent.run, {});
  if (run.tape) run.tape->Flush();
  if (mPresent.followsReplayFile) run.frames = Tape::Find()->GetPlayback()->GetFrame();
  if (!mTools.isFastForwardWanted()) {
    mToReplay = {};
  } else if (!FastForward::IsOn()) {
    mToReplay = run;  // A fast-forward that an error has stopped leaves the whole for the next.
  }
}

void PlayHistory::CloseSaves() {
  WriteSavesBack();
  mPresent.writeBack.reset();
  if (mPresent.overlay) mPresent.overlay->DeleteCopies();
}

void PlayHistory::WriteSavesBack() {
  if (!mPresent.writeBack) return;
  for (const std::string& line : mPresent.writeBack->Run())
    USLuaRuntime::Get().GetLog().WriteVerbatim(USLogLevel::Warning, line + '\n');
}

}  // namespace tuff
