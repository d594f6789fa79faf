#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "moai/core/LoopObserver.h"
#include "moai/profiler/TraceFile.h"

// Times the parts of each frame and scripts' own spans, for an overlay and a trace. Until one of
// those is asked for, the loop does not call it.
class MOAIProfiler : public virtual USLuaObject, private tuff::LoopObserver {
  DECL_LUA_SINGLETON(MOAIProfiler)

 public:
  MOAIProfiler() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;

  void SetVisible(bool visible);
  bool IsVisible() const { return mIsVisible; }
  tuff::Status StartTrace(const std::string& diskPath);
  void Stop();

  void BeginSpan(std::string_view name);
  // Ends the latest span.
  void EndSpan();

 private:
  static constexpr size_t kPhaseCount = static_cast<size_t>(tuff::LoopPhase::Render) + 1;
  using PhaseTimes = std::array<double, kPhaseCount>;

  struct Span {
    std::string name;
    double start;
  };

  void Watch();
  void OnPhase(tuff::LoopPhase phase) override;
  void OnRendered() override;
  void OnExit() override { Stop(); }
  void EndFrame(double now);
  USLuaRef TakeFigures();
  void Report(const tuff::Status& status) const;

  tuff::TraceFile mTrace;
  std::string mTracePath;
  USLuaRef mOverlay;
  std::vector<Span> mOpenSpans;
  tuff::LoopPhase mPhase = tuff::LoopPhase::Host;
  double mPhaseStart = 0;
  std::optional<double> mFrameStart;
  PhaseTimes mFrame{};
  PhaseTimes mLastFrame{};

  // Sums since the overlay's text last changed.
  PhaseTimes mPhaseSums{};
  std::map<std::string, double> mSpanSums;
  size_t mSummedFrames = 0;

  bool mIsWatching = false;
  bool mIsVisible = false;
};
