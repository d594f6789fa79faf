#include "moai/sim/MOAISim.h"

#include <cstdlib>

#include "moai/core/Clock.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/sim/Collector.h"

namespace {

using tuff::Clock;
using tuff::Collector;
using tuff::FramePacer;

void Crash(USLuaArgs args) {
  args.state.Push("the script called MOAISim.crash");
  USLuaRuntime::Get().ReportError(args.state, args.state, 2);
  MOAISim::Get().Exit(EXIT_FAILURE);
}

void BindCollection(USLuaState& state) {
  for (const char* name : {"forceGC", "forceGarbageCollection"}) {
    state.Function(
        name, "Asks for a full collection at the start of the next frame.",
        [] { Collector::Get().RequestFull(); }, kUSLuaLeaf);
  }
  state.Function(
      "setGCActive", "Switches the increment of collection that each frame does.",
      [](bool active) { Collector::Get().SetActive(active); }, Opt("active", false), kUSLuaLeaf);
  state.Function(
      "setGCStep", "Sets the size of that increment, as for collectgarbage(\"step\").",
      [](int size) { Collector::Get().SetStepSize(size); }, Opt("size", 0), kUSLuaLeaf);
}

}  // namespace

void MOAISim::BindClocks(USLuaState& state) {
  state.Function(
      "framesToTime", "Converts steps to seconds.",
      [](double frames) { return frames * Get().GetStep(); }, "frames", kUSLuaLeaf);
  state.Function(
      "timeToFrames", "Converts seconds to steps, unrounded.",
      [](double time) { return time / Get().GetStep(); }, "time", kUSLuaLeaf);
  state.Function(
      "getDeviceTime", "Returns the device's clock in seconds, from any origin.",
      [] { return Clock::Get().GetDeviceTime(); }, kUSLuaLeaf);
  state.Function(
      "getElapsedFrames", "Returns the number of frames drawn.",
      [] { return Clock::Get().GetFramesDrawn(); }, kUSLuaLeaf);
  state.Function<&MOAISim::GetElapsedTime>("getElapsedTime",
                                           "Returns the sum of the completed steps.");
  state.Function(
      "getPerformance", "Returns the mean frame rate of the last 30 frames.",
      [] { return Get().mFrameRate.GetRate(); }, kUSLuaLeaf);
  state.Function<&MOAISim::GetStep>("getStep", "Returns the step size in seconds.", kUSLuaLeaf);
  state.Function<&MOAISim::SetStep>("setStep", "Sets the step size, from the next step on.",
                                    Opt("step", FramePacer::Settings().step), kUSLuaLeaf);
  state.Function<&MOAISim::Pause>("pauseTimer", "Stops or resumes stepping; drawing goes on.",
                                  Opt("pause", true));
}

void MOAISim::BindPacing(USLuaState& state) {
  const FramePacer::Settings defaults;
  state.Constant("DEFAULT_BOOST_THRESHOLD", defaults.boostThreshold);
  state.Constant("DEFAULT_CPU_BUDGET", defaults.cpuBudget);
  state.Constant("DEFAULT_LONG_DELAY_THRESHOLD", defaults.longDelayThreshold);
  state.Constant("DEFAULT_STEP_MULTIPLIER", defaults.stepMultiplier);
  state.Constant("DEFAULT_STEPS_PER_SECOND", std::round(1 / defaults.step));
  state.Constant("SIM_LOOP_ALLOW_BOOST", FramePacer::kAllowBoost);
  state.Constant("SIM_LOOP_ALLOW_SOAK", FramePacer::kAllowSoak);
  state.Constant("SIM_LOOP_ALLOW_SPIN", FramePacer::kAllowSpin);
  state.Constant("SIM_LOOP_FORCE_STEP", FramePacer::kForceStep);
  state.Constant("SIM_LOOP_NO_DEFICIT", FramePacer::kNoDeficit);
  state.Constant("SIM_LOOP_NO_SURPLUS", FramePacer::kNoSurplus);
  state.Constant("SIM_LOOP_RESET_CLOCK", FramePacer::kResetClock);
  state.Constant("LOOP_FLAGS_DEFAULT", defaults.flags);
  state.Constant("LOOP_FLAGS_FIXED",
                 FramePacer::kForceStep | FramePacer::kNoDeficit | FramePacer::kNoSurplus);
  state.Constant("LOOP_FLAGS_MULTISTEP", FramePacer::kAllowSpin | FramePacer::kNoSurplus);
  state.Constant("LOOP_FLAGS_SOAK", FramePacer::kLongDelay | FramePacer::kAllowSoak);

  state.Function(
      "getLoopFlags", "Returns the pacing flags.", [] { return Pacing().flags; }, kUSLuaLeaf);
  state.Function(
      "setLoopFlags", "Adds pacing flags.", [](uint32_t flags) { Pacing().flags |= flags; },
      Opt("flags", 0), kUSLuaLeaf);
  state.Function(
      "clearLoopFlags", "Removes pacing flags, by default all.",
      [](uint32_t mask) { Pacing().flags &= ~mask; }, Opt("mask", UINT32_MAX), kUSLuaLeaf);
  state.Function(
      "setBoostThreshold", "Sets the lag, in steps, past which a boost covers it in one step.",
      [](double steps) { Pacing().boostThreshold = steps; },
      Opt("boostThreshold", defaults.boostThreshold), kUSLuaLeaf);
  state.Function(
      "setCpuBudget", "Sets the real time, in steps, that a frame may spend stepping.",
      [](double steps) { Pacing().cpuBudget = steps; }, Opt("budget", defaults.cpuBudget),
      kUSLuaLeaf);
  state.Function(
      "setLongDelayThreshold", "Sets the lag, in steps, past which the lost time is dropped.",
      [](double steps) { Pacing().longDelayThreshold = steps; },
      Opt("longDelayThreshold", defaults.longDelayThreshold), kUSLuaLeaf);
  state.Function(
      "setStepMultiplier", "Sets how many steps are taken at a time.",
      [](size_t count) {
        constexpr size_t kLargestBatch = 10000;
        if (count > kLargestBatch)
          USRefuse<"sim.stepCount", "at most {} steps are taken at a time, got {}">(kLargestBatch,
                                                                                    count);
        Pacing().stepMultiplier = static_cast<uint32_t>(count);
      },
      Opt("count", defaults.stepMultiplier), kUSLuaLeaf);
  state.Function(
      "setInterpolation", "Sets whether frames between two steps show transforms part of the way.",
      [](bool interpolates) { Get().mSettings.interpolates = interpolates; },
      Opt("interpolate", true), kUSLuaLeaf);
  state.Function(
      "setTimerError", "Rounds a frame's length to whole steps if it is within this share of one.",
      [](double share) { Pacing().timerError = share; }, Opt("timerError", defaults.timerError),
      kUSLuaLeaf);
}

void MOAISim::RegisterLuaClass(USLuaState& state) {
  MOAIGlobalEventSource::RegisterLuaClass(state);
  state.Constant("EVENT_ERROR", EVENT_ERROR);
  state.Constant("EVENT_FINALIZE", EVENT_FINALIZE);
  state.Constant("EVENT_PAUSE", EVENT_PAUSE);
  state.Constant("EVENT_RESUME", EVENT_RESUME);

  BindClocks(state);
  BindPacing(state);
  BindWindow(state);
  BindDesktop(state);
  BindCollection(state);
  MOAIRenderMgr::RegisterRenderPassFuncs(state);
  BindMemory(state);

  state.Function<&Crash>("crash", "Reports the call and ends the program with status 1.",
                         kUSLuaStack);
  state
      .Function(
          "setTraceback", "Sets a function that sees each error's message before it is reported.",
          [](USLuaArgs args) { USLuaRuntime::Get().SetErrorListener(args.state, args.first); },
          "callback")
      .Takes("callback?: fun(message: any)");
}
