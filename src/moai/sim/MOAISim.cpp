#include "moai/sim/MOAISim.h"

#include <cfloat>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAINodeMgr.h"
#include "moai/core/Clock.h"
#include "moai/core/FrameHooks.h"
#include "moai/core/LoopObserver.h"
#include "moai/core/MOAIVec.h"
#include "moai/files/TaskService.h"
#include "moai/files/WrittenFiles.h"
#include "moai/gameplay/Components.h"
#include "moai/gameplay/MOAIEventMgr.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/resources/MOAIResourceMgr.h"
#include "moai/sim/BootScript.h"
#include "moai/sim/Collector.h"
#include "moai/sim/ErrorScreen.h"
#include "moai/sim/HostCallbacks.h"
#include "moai/sim/UncaughtErrors.h"
#include "moai/text/TextEffects.h"
#include "moai/transforms/Interpolator.h"
#include "platform/Threads.h"

namespace {

// Between the parts of a frame C++ holds no object, so collected objects can be deleted.
void Settle() {
  USLuaRuntime& runtime = USLuaRuntime::Get();
  runtime.SweepIfIdle();
  runtime.GetLog().FlushWarnings();
}

using tuff::LoopObservers;
using tuff::LoopPhase;

void Enter(LoopPhase phase) {
  Settle();
  LoopObservers::Get().OnPhase(phase);
}

void CheckStep(double step) {
  // Actions get the step in single precision.
  if (!(step > 0 && step <= FLT_MAX))
    USRefuse<"sim.step", "the step must be above 0 and finite, got {}">(step);
}

}  // namespace

// Marks an update or a render as running.
class MOAISim::Phase {
 public:
  explicit Phase(MOAISim& sim) : mSim(sim) {
    if (sim.mInPhase) USRefuse<"sim.nestedFrame", "a frame cannot start from inside another">();
    sim.mInPhase = true;
  }
  Phase(const Phase&) = delete;
  Phase& operator=(const Phase&) = delete;
  ~Phase() { mSim.mInPhase = false; }

 private:
  MOAISim& mSim;
};

MOAISim::MOAISim() { RTTI_SINGLE(MOAIGlobalEventSource) }

void MOAISim::Update() {
  if (tuff::Clock::Get().IsVirtual()) {
    UpdateWithStep(GetStep());
    return;
  }
  const Phase phase(*this);
  const double now = Now();
  RunFrame(now - std::exchange(mLastFrameStart, now).value_or(now), std::nullopt);
}

void MOAISim::UpdateWithInterval(double interval) {
  if (!(interval >= 0 && interval <= FLT_MAX))
    USRefuse<"sim.interval", "the interval must be finite and not negative, got {}">(interval);
  const Phase phase(*this);
  mLastFrameStart = Now();
  if (tuff::Clock::Get().IsVirtual()) tuff::Clock::Get().AdvanceVirtualTime(interval);
  RunFrame(interval, std::nullopt);
}

void MOAISim::UpdateWithStep(double step) {
  CheckStep(step);
  const Phase phase(*this);
  const double interval = std::exchange(mLastFrameStart, Now()) ? step : 0;
  tuff::Clock::Get().AdvanceVirtualTime(interval);
  RunFrame(interval, step);
}

void MOAISim::RunFrame(double interval, std::optional<double> fixedStep) {
  // The error screen's frames are not the game's, so they are not recorded.
  if (tuff::UncaughtErrors::Get().UpdateScreen()) return;
  if (mTape) mTape->OnFrameStart();
  mFrameRate.AddInterval(interval);
  tuff::Collector& collector = tuff::Collector::Get();
  LoopObservers::Get().OnPhase(LoopPhase::Collector);
  if (MOAIResourceMgr::Get().GetCache().TakeNeedForCollection()) collector.RequestFull();
  collector.CollectIfDue();
  LoopObservers::Get().OnPhase(LoopPhase::Loading);
  tuff::TaskService::Get().Publish();
  tuff::FrameHooks::Get().Run(interval);
  tuff::UncaughtErrors::Get().CallListener();
  Settle();
  TakeSteps(interval, fixedStep);
  LoopObservers::Get().OnPhase(LoopPhase::Collector);
  collector.Step();
  Enter(LoopPhase::Host);
}

void MOAISim::TakeSteps(double interval, std::optional<double> fixedStep) {
  mProgress = 1;
  const tuff::Stepping stepping = LoopObservers::Get().GetStepping();
  if (mTape && stepping == tuff::Stepping::Held) mTape->OnHeld();
  if (mPaused || stepping == tuff::Stepping::Held) return;
  if (mTape && mTape->DictatesSteps()) {
    while (const std::optional<double> step = mTape->TakeStep()) mPacer.TakeGivenStep(*this, *step);
  } else if (fixedStep || stepping == tuff::Stepping::OneStep) {
    mPacer.RunFixedFrame(*this, fixedStep.value_or(GetStep()));
  } else {
    mPacer.RunPacedFrame(*this, interval);
    mProgress = mPacer.GetProgress();
  }
}

bool MOAISim::ShouldListMotions(double step) const {
  // A replay file has checksums of what is drawn, which must not depend on the screen.
  if (!mSettings.interpolates || (mTape && mTape->IsForReplayFile())) return false;
  // The first step places what the start-up scripts made, so that their motions can start there.
  return mPacer.IsOutOfStep() || (step == 0 && !tuff::Clock::Get().IsVirtual());
}

void MOAISim::Step(double seconds) {
  if (mTape) mTape->OnStep(seconds);
  tuff::Interpolator& interpolator = tuff::Interpolator::Get();
  interpolator.BeginStep(ShouldListMotions(seconds));
  LoopObservers::Get().OnPhase(LoopPhase::Input);
  MOAIVec::Get().ExpireTemporaries();
  MOAIInputMgr::Get().Update();
  Enter(LoopPhase::Events);
  tuff::BootScript::Get().Init();
  tuff::Components::Get().ReleaseFinished();
  MOAIEventMgr::Get().DeliverQueued();
  tuff::BootScript::Get().Update(seconds);
  Enter(LoopPhase::Actions);
  tuff::TextEffects::Get().Advance(seconds);
  MOAIActionMgr::Get().Update(static_cast<float>(seconds));
  Enter(LoopPhase::Nodes);
  MOAINodeMgr::Get().Update();
  interpolator.EndStep();
  Settle();
}

void MOAISim::Render() {
  const Phase phase(*this);
  if (!MOAIGfxDevice::Get().HasContext()) return;
  if (tuff::ErrorScreen::IsOpen()) return tuff::ErrorScreen::Get().Draw();
  LoopObservers::Get().OnPhase(LoopPhase::Render);
  tuff::BootScript::Get().Render();
  tuff::Interpolator::Get().SetProgress(static_cast<float>(mProgress));
  MOAIRenderMgr::Get().Render();
  LoopObservers::Get().OnRendered();
  tuff::Clock::Get().CountFrameDrawn();
  Enter(LoopPhase::Host);
}

double MOAISim::Now() { return tuff::Clock::Get().GetRealTime(); }

// A host without threads, such as a browser, is frozen until the update returns.
void MOAISim::Sleep(double seconds) {
  if (tuff::platform::CanStartThreads())
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void MOAISim::SetStep(double step) {
  CheckStep(step);
  mPacer.GetSettings().step = step;
  tuff::Clock::Get().SetStep(step);
}

void MOAISim::Pause(bool pause) {
  const bool wasPaused = std::exchange(mPaused, pause);
  if (pause) {
    InvokeListener(EVENT_PAUSE);
  } else if (wasPaused) {
    mPacer.Restart();
    InvokeListener(EVENT_RESUME);
  }
}

void MOAISim::Finalize() {
  if (std::exchange(mFinalized, true)) return;
  if (mTape) mTape->OnLastFrameEnd();
  tuff::BootScript::Get().Shutdown();
  InvokeListener(EVENT_FINALIZE);
  if (mTape) mTape->OnEnd();
  tuff::UncaughtErrors::Get().TellPlayer(false);
}

void MOAISim::Exit(int status) {
  mExitStatus = status;
  Finalize();
  tuff::CompleteWritesAtExit(status);
  if (mTape) mTape->OnExit();
  LoopObservers::Get().OnExit();
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  log.FlushWarnings();
  if (status == 0 && log.GetErrorCount() > 0) status = EXIT_FAILURE;
  if (const auto exit = tuff::HostCallbacks::Get().exit) exit(status);
  std::fflush(nullptr);
  std::_Exit(status);
}
