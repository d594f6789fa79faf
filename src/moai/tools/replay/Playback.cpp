#include "moai/tools/replay/Playback.h"

#include "moai/core/Clock.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/tools/replay/Questions.h"
#include "moai/tools/replay/Tape.h"

namespace tuff {

Playback::Playback(std::shared_ptr<TapeFile> tape, int version)
    : mTape(std::move(tape)), mVersion(version) {
  ReadFrame();
  mSteps.clear();  // No step can come before the first frame.
}

void Playback::ReadFrame() {
  mAnswers.clear();
  mNext.reset();
  while (std::optional<tape::Entry> read = mTape->Read()) {
    tape::Entry& entry = *read;
    if (const auto* step = std::get_if<tape::Step>(&entry)) {
      mSteps.push_back(step->seconds);
    } else if (auto* answer = std::get_if<tape::Answer>(&entry)) {
      mAnswers[answer->question].push_back(std::move(answer->results));
    } else if (std::holds_alternative<InputEvent>(entry) ||
               std::holds_alternative<HostEvent>(entry)) {
      mHostEntries.push_back(std::move(entry));
    } else if (std::holds_alternative<tape::Frame>(entry) ||
               std::holds_alternative<tape::End>(entry)) {
      mNext = std::move(entry);
      return;
    }
  }
}

bool Playback::ReachFrame() {
  if (!mSteps.empty()) return true;  // A debugger or an error holds the game.
  while (!mHostEntries.empty()) PlayHostEntry();
  return mNext && std::holds_alternative<tape::Frame>(*mNext);
}

void Playback::StartFrame(const RunState& state) {
  if (!ReachFrame() || !mSteps.empty() || !mNext) {
    mWasHeld = true;
    return;
  }
  const tape::Frame frame = std::get<tape::Frame>(*mNext);
  for (const auto& [question, unused] : mAnswers) {
    if (!unused.empty()) OnDifference(fmt::format("{:.40} was not called", FunctionOf(question)));
  }
  OnFrame(frame, state);
  mDeviceTime = frame.deviceTime;
  if (mVersion > 1) Clock::Get().SetDeviceTime(mDeviceTime);
  mWasHeld = false;
  ++mFrame;
  ReadFrame();
}

std::optional<RunState> Playback::TakeEnd() {
  if (!mNext || !std::holds_alternative<tape::End>(*mNext)) return std::nullopt;
  const RunState state = std::get<tape::End>(*mNext).state;
  ReadFrame();
  return state;
}

std::optional<double> Playback::TakeStep() {
  if (mSteps.empty()) return std::nullopt;
  const double seconds = mSteps.front();
  mSteps.pop_front();
  return seconds;
}

std::optional<Playback::Results> Playback::TakeAnswer(const std::string& question) {
  const std::string_view function = FunctionOf(question);
  const auto found = mAnswers.find(mVersion == 1 ? std::string(function) : question);
  if (found == mAnswers.end() || found->second.empty()) {
    const bool isPastTheEnd = !mNext;
    if (!isPastTheEnd && !mWasHeld && (mVersion > 1 || IsInVersion1(function)))
      OnDifference(fmt::format("{} was called once more", function));
    return std::nullopt;
  }
  Results results = std::move(found->second.front());
  found->second.pop_front();
  return results;
}

void Playback::OnWindowOpened() {
  // Only the density comes from inside that call; sizes and input come before the next frame.
  while (!mHostEntries.empty()) {
    const auto* event = std::get_if<HostEvent>(&mHostEntries.front());
    if (!event || event->kind != HostEvent::Kind::Density) return;
    PlayHostEntry();
  }
}

void Playback::PlayHostEntry() {
  const tape::Entry entry = std::move(mHostEntries.front());
  mHostEntries.pop_front();
  Tape::Find()->Record(entry);
  if (const auto* input = std::get_if<InputEvent>(&entry)) {
    MOAIInputMgr::Get().Enqueue(*input);
    return;
  }
  const auto& event = std::get<HostEvent>(entry);
  if (event.kind == HostEvent::Kind::ViewSize) OnViewSize(event.first, event.second);
  ApplyHostEvent(event);
}

}  // namespace tuff
