#include "moai/tools/replay/Tape.h"

#include <cerrno>
#include <random>

#include "moai/core/Clock.h"
#include "moai/files/FileSystem.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/sim/MOAISim.h"
#include "moai/tools/replay/FastForward.h"
#include "moai/tools/replay/PlayHistory.h"
#include "moai/tools/replay/Questions.h"
#include "moai/tools/replay/SaveRecorder.h"
#include "moai/tools/testing/Repeatable.h"

namespace tuff {

Tape* Tape::Find() { return static_cast<Tape*>(MOAISim::Get().GetTape()); }

Tape& Tape::Insert(uint32_t seed) {
  MakeRepeatable(seed);
  MOAISim::Get().SetTape(std::make_unique<Tape>(seed));
  Tape* tape = Find();
  MOAIInputMgr::Get().SetFilter([tape](const InputEvent& event) { return tape->OnInput(event); });
  PutQuestionsOnTape();
  return *tape;
}

std::string Tape::GetInterpreterName() {
  return USLuaRuntime::Get().IsLuaJit() ? "tuff-jit" : "tuff";
}

void Tape::Play(std::unique_ptr<Playback> playback) {
  mPlayback = std::move(playback);
  if (mPlayback) TakeStateIfNeeded();  // The first call starts the drawing's checksum.
}

void Tape::RecordTo(std::shared_ptr<TapeFile> file) {
  file->Write(tape::Start{GetInterpreterName(), mSeed, USLuaRuntime::Get().GetLog().IsStrict(),
                          MOAISim::Get().GetSettings().window});
  mReplayFile = std::move(file);
  TakeStateIfNeeded();
}

void Tape::Record(const tape::Entry& entry) {
  if (mHistory) mHistory->Record(entry);
  if (!mReplayFile) return;
  mReplayFile->Write(entry);
  // Scripts run after these entries, and may crash.
  if (std::holds_alternative<tape::Step>(entry) || std::holds_alternative<HostEvent>(entry))
    mReplayFile->Flush();
}

bool Tape::IsForReplayFile() const {
  return mReplayFile || (mPlayback && mPlayback->IsOfReplayFile());
}

bool Tape::IsFastForwarding() const { return FastForward::IsRunning(); }

RunState Tape::TakeStateIfNeeded() {
  const bool wasUnseen = std::exchange(mWasUnseen, false);
  if (!mReplayFile && !(mPlayback && mPlayback->ComparesStates())) return {};
  RunState state = TakeRunState();
  if (wasUnseen) state.back() = kUnknownState;
  return state;
}

bool Tape::OnInput(const InputEvent& event) {
  if (mHistory && mHistory->TakesInput(event)) return false;
  if (!mPlayback) Record(event);
  return !mPlayback;
}

bool Tape::OnHostEvent(const HostEvent& event) {
  if (mHistory && mHistory->TakesHostEvent(event)) return false;
  if (mPlayback) return false;
  if (mSaves && event.kind == HostEvent::Kind::FileDrop) mSaves->Admit(event.path);
  Record(event);
  return true;
}

void Tape::OnWindowOpened() {
  if (mPlayback) mPlayback->OnWindowOpened();
  if (mHistory) mHistory->OnWindowOpened();
}

void Tape::OnFrameStart() {
  if (FastForward::IsOn()) FastForward::Get().SetHeld(false);
  if (mPlayback) mPlayback->ReachFrame();
  const RunState state = TakeStateIfNeeded();
  if (mPlayback) mPlayback->StartFrame(state);
  Record(tape::Frame{state, Clock::Get().GetDeviceTime()});
}

void Tape::OnStep(double seconds) { Record(tape::Step{seconds}); }

void Tape::OnHeld() {
  if (FastForward::IsOn()) FastForward::Get().SetHeld(true);
}

void Tape::OnLastFrameEnd() {
  if (mHistory) mHistory->OnLastFrameEnd();
  if (mPlayback) mPlayback->ReachFrame();
  const RunState state = TakeStateIfNeeded();
  if (mPlayback) mPlayback->OnLastFrameEnd(state);
  Record(tape::End{state});
}

void Tape::OnEnd() {
  if (mPlayback) mPlayback->OnEnd();
  if (mHistory) mHistory->WriteSavesBack();
  if (mReplayFile) mReplayFile->Flush();
  mReplayFile.reset();
}

void Tape::OnExit() {
  if (mPlayback) mPlayback->OnExit();
  if (mHistory) mHistory->CloseSaves();
}

Status StartRecording(const std::string& path) {
  if (Tape::Find() && Tape::Find()->IsForReplayFile())
    return Failure{EBUSY, "the game is on tape already"};
  const Result<std::shared_ptr<TapeFile>> file = TapeFile::Create(path);
  if (!file) return file.GetFailure();
  Tape& tape = Tape::Find() ? *Tape::Find() : Tape::Insert(std::random_device()());
  tape.RecordTo(*file);
  const auto saves = std::make_shared<SaveRecorder>(*file, path);
  tape.SetSaveRecorder(saves);
  FileSystem::Get().GetTree().AddWitness(saves);
  (*file)->Flush();
  return (*file)->HasFailed() ? Failure{EIO, "the disk did not take it"} : Status();
}

}  // namespace tuff
