#include "moai/tools/replay/FastForward.h"

#include "moai/audio/MOAIUntzSystem.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/sim/MOAISim.h"
#include "moai/tools/replay/Tape.h"

namespace tuff {
namespace {

// A shorter fast-forward shows no progress at all.
constexpr std::chrono::milliseconds kSlice{100};

Playback& GetPlayback() { return *Tape::Find()->GetPlayback(); }

}  // namespace

void FastForward::Start(int64_t frames, std::function<void()> onEnd) {
  mFrames = frames;
  mOnEnd = std::move(onEnd);
  mStartTime = std::chrono::steady_clock::now();
  MOAIUntzSystem::Get().SetHurried(true);
}

bool FastForward::RunSlice() {
  const auto sliceEnd = std::chrono::steady_clock::now() + kSlice;
  mShowsProgress = false;
  while (!MOAISim::Get().GetExitStatus()) {
    // What the host did after the last frame belongs to the play so far, unless that is skipped.
    const bool isDone = !mIsSkipped && (!GetPlayback().ReachFrame() ||
                                        (GetPlayback().GetFrame() >= mFrames && !mIsHeld));
    if (mIsSkipped || isDone) End();
    if (!IsRunning()) return false;
    if (std::chrono::steady_clock::now() > sliceEnd) break;
    RunFrame();
  }
  mShowsProgress = true;
  return true;
}

void FastForward::RunFrame() const {
  const double before = GetPlayback().GetDeviceTime();
  MOAISim::Get().Update();
  MOAIUntzSystem::Get().Skip(GetPlayback().GetDeviceTime() - before);
  if (mIsHeld) return;
  // Drawing functions run, since many draw random numbers or move the game on.
  MOAIRenderMgr::Get().SetUnseen(true);
  MOAISim::Get().Render();
  MOAIRenderMgr::Get().SetUnseen(false);
  Tape::Find()->NoteUnseenFrame();
}

void FastForward::End() {
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - mStartTime;
  const int64_t played = GetPlayback().GetFrame();
  USLuaRuntime::Get().GetLog().WriteVerbatim(
      USLogLevel::Status,
      mIsSkipped
          ? fmt::format("fast-forwarded {} of {} frames, and skipped the rest\n", played, mFrames)
          : fmt::format("fast-forwarded {} frames in {:.1f} s\n", played, taken.count()));
  MOAIUntzSystem::Get().SetHurried(false);
  std::exchange(mOnEnd, nullptr)();
}

bool FastForward::TakeOverRender() {
  FastForward* self = Find();
  if (!IsOn() || !self->mShowsProgress) return false;
  constexpr int64_t kMarks = 50;
  const int64_t played = std::min(GetPlayback().GetFrame(), self->mFrames);
  const int64_t marks = played * kMarks / std::max<int64_t>(self->mFrames, 1);
  const std::string markup = fmt::format(
      "Restarted. Fast-forwarding through your play so far.\n\n<c:ffd866>{}</><c:333846>{}</>\n\n"
      "Frame {} of {}\n\n<c:a8b0bc>Esc skips the rest, and you play on from here.</>",
      std::string(marks, '|'), std::string(kMarks - marks, '|'), played, self->mFrames);
  self->mPanel.Draw(markup, ErrorPanel::Cover::Opaque);
  return true;
}

}  // namespace tuff
