#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/animation/MOAIAnimCurve.h"

// An action that moves a time through a span. A short sum rounds as Moai's does, which decides the
// step on which a round duration ends; see tuff::TimeSum.
class TUFF_API MOAITimer : public MOAIAction, public virtual MOAINode {
  DECL_LUA_FACTORY(MOAITimer)

 public:
  enum : AttrId { ATTR_TIME = tuff::FirstAttrOf("MOAITimer") };
  enum : uint32_t {
    EVENT_TIMER_KEYFRAME = 2,
    EVENT_TIMER_LOOP,
    EVENT_TIMER_BEGIN_SPAN,
    EVENT_TIMER_END_SPAN
  };
  enum class Mode : uint8_t {
    Normal,
    Reverse,
    Continue,
    ContinueReverse,
    Loop,
    LoopReverse,
    PingPong
  };

  MOAITimer();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  bool IsDone() override;

  float GetTime() const {
    if (const tuff::SteadyEase* ease = FindSteadyEase()) return ease->time.value;
    return Continues() ? mTime.value + mCycle * GetSpanLength() : mTime.value;
  }
  void SetTime(float time);
  void SetSpan(float start, float end) { mSpan.Change(*this) = {start, end}; }
  float GetSpanStart() const { return mSpan->start; }
  float GetSpanLength() const { return mSpan->end - mSpan->start; }
  void SetMode(Mode mode);
  void SetSpeed(float speed) { mSpeed.Change(*this) = speed; }
  // The curve whose keys the timer reports.
  void SetCurve(MOAIAnimCurve* curve);

 protected:
  void OnStart() override;
  void OnUpdate(float step) override { Advance(step); }

  // Moves the time and fires the step's events.
  void Advance(float step) {
    const tuff::TimeSum time = mTime.Plus(step * *mSpeed * (mBackward ? -1.f : 1.f));
    if (IsQuietAt(time.value)) {
      mTime = time;
    } else if (step != 0) {
      AdvanceWithEvents(step);
    }
  }

  // Fills in the timer's fields of `ease`, and returns whether it can replace the timer's updates.
  bool DescribeSteadily(tuff::SteadyEase& ease) const;
  void OnSteadyEaseEnd(tuff::TimeSum time) override { mTime = time; }
  void OnLinking() override { EndSteadyEase(); }
  void OnSetListener() override {
    MOAINode::OnSetListener();
    EndSteadyEase();
  }

  float GetCycle() const { return mCycle; }
  // The time in spans, without the whole ones.
  float GetFractionOfSpan() const {
    if (Continues() && HasRepeatedOften()) return mTime.value / GetSpanLength();
    return GetTime() / GetSpanLength() - mCycle;
  }
  bool HasRepeatedOften() const {
    constexpr uint32_t kMostShortSpans = 16;
    return mSpansFinished > kMostShortSpans;
  }
  // Whether it runs for so many steps of this length that its increments must be exact.
  bool IsLong(float step) const {
    return HasRepeatedOften() || tuff::IsLongSpan(GetSpanLength(), step * *mSpeed);
  }
  bool RunsBackward() const { return mBackward; }

 private:
  struct Span {
    float start;
    float end;
  };

  bool Continues() const { return *mMode == Mode::Continue || *mMode == Mode::ContinueReverse; }
  // Marking would be most of the cost of a plain timer, so it is skipped where nothing would
  // notice. A subclass may have an OnDepNodeUpdate, and is always marked unless it enables fast
  // paths.
  bool NeedsMarking() const { return !HasFastPaths() || IsUpdateObserved(); }
  // True if the time can move there without an event or a mark.
  bool IsQuietAt(float time) const {
    return time > mSpan->start && time < mSpan->end && !*mCurve && !NeedsMarking();
  }
  bool IsPastBoundary() const;
  void AdvanceWithEvents(float step);
  void FinishSpan(float from);
  void Repeat(float from);
  void Bounce(float from);
  void WrapTime(float time);
  void EndSpan();
  void BeginNextSpan();
  void ReportKeys(float from, float to, bool reachedBoundary);

  tuff::TimeSum mTime;
  EaseInput<Span> mSpan{{0, 1}};
  EaseInput<float> mSpeed{1};
  float mCycle = 0;
  EaseInput<Mode> mMode{Mode::Normal};
  bool mBackward = false;
  uint32_t mSpansFinished = 0;
  EaseInput<std::unique_ptr<USLuaMember<MOAIAnimCurve>>> mCurve;
};
