#include "moai/animation/MOAITimer.h"

namespace {

// Past this many boundaries in one step, the rest wrap without events.
constexpr int kMaxSpansPerStep = 1000;

}  // namespace

MOAITimer::MOAITimer() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAINode)
  RTTI_END
  EnableFastPaths();
}

bool MOAITimer::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  return id == ATTR_TIME && op.ApplyReadOnly(GetTime());
}

bool MOAITimer::IsDone() {
  if (*mMode == Mode::Normal) return !(mTime.value >= mSpan->start && mTime.value < mSpan->end);
  return *mMode == Mode::Reverse && !(mTime.value > mSpan->start && mTime.value <= mSpan->end);
}

void MOAITimer::SetMode(Mode mode) {
  if (mode > Mode::PingPong) USRefuse<"timer.mode", "{} is no timer mode">(static_cast<int>(mode));
  mMode.Change(*this) = mode;
  mBackward = mode == Mode::Reverse || mode == Mode::ContinueReverse || mode == Mode::LoopReverse;
}

void MOAITimer::SetCurve(MOAIAnimCurve* curve) {
  auto& member = mCurve.Change(*this);
  if (!member) member = std::make_unique<USLuaMember<MOAIAnimCurve>>();
  member->Set(*this, curve);
}

void MOAITimer::SetTime(float time) {
  EndSteadyEase();
  mCycle = 0;
  if (*mMode == Mode::Normal || *mMode == Mode::Reverse) {
    mTime = {std::min(std::max(time, mSpan->start), mSpan->end)};
  } else {
    WrapTime(time);
  }
  ScheduleUpdate();
}

void MOAITimer::WrapTime(float time) {
  const double length = GetSpanLength();
  const double spans =
      length > 0 ? std::floor((static_cast<double>(time) - mSpan->start) / length) : 0;
  const double wrapped = spans == 0 ? time : time - spans * length;
  // Far from the span, rounding can leave the remainder outside it.
  mTime = {wrapped >= mSpan->start && wrapped <= mSpan->end ? static_cast<float>(wrapped)
                                                            : mSpan->start};
  if (Continues()) mCycle += static_cast<float>(spans);
  if (*mMode == Mode::PingPong) mBackward = std::fmod(spans, 2) != 0;
}

void MOAITimer::OnStart() {
  mTime = {mBackward ? mSpan->end : mSpan->start};
  mCycle = 0;
  mSpansFinished = 0;
  if (NeedsMarking()) ScheduleUpdate();
  InvokeListener(EVENT_TIMER_BEGIN_SPAN, mSpansFinished);
}

bool MOAITimer::DescribeSteadily(tuff::SteadyEase& ease) const {
  ease.time = mTime;
  ease.length = mSpan->end;
  ease.runsBackward = mBackward != (*mSpeed < 0);
  ease.hasRepeatedOften = HasRepeatedOften();
  return std::abs(*mSpeed) == 1 && mSpan->start == 0 && mCycle == 0 && IsQuietAt(mTime.value) &&
         std::isfinite(mSpan->end) && MayEaseSteadily();
}

bool MOAITimer::IsPastBoundary() const {
  switch (*mMode) {
    case Mode::Reverse:
      return mTime.value < mSpan->start;
    case Mode::ContinueReverse:
    case Mode::LoopReverse:
      return mTime.value <= mSpan->start;
    case Mode::PingPong:
      return mTime.value >= mSpan->end || mTime.value < mSpan->start;
    default:
      return mTime.value >= mSpan->end;
  }
}

void MOAITimer::AdvanceWithEvents(float step) {
  const bool repeats = *mMode != Mode::Normal && *mMode != Mode::Reverse;
  if (repeats && !(GetSpanLength() > 0)) {
    Stop();
    return;
  }
  const float change = step * *mSpeed * (mBackward ? -1.f : 1.f);
  if (change == 0 || !std::isfinite(change)) return;
  const float from = std::exchange(mTime, mTime.Plus(change)).value;
  if (!IsPastBoundary()) {
    ReportKeys(from, mTime.value, false);
  } else if (!repeats) {
    FinishSpan(from);
  } else if (*mMode == Mode::PingPong) {
    Bounce(from);
  } else {
    Repeat(from);
  }
  // The mark comes after the listeners, which may force an update.
  if (NeedsMarking()) ScheduleUpdate();
}

void MOAITimer::FinishSpan(float from) {
  mTime = {mBackward ? mSpan->start : mSpan->end};
  mCycle = mBackward ? -1 : 1;
  ReportKeys(from, mTime.value, true);
  EndSpan();
  Stop();
}

void MOAITimer::Repeat(float from) {
  const Mode mode = *mMode;
  const float direction = mBackward ? -1 : 1;
  const auto boundary = [&] { return mBackward ? mSpan->start : mSpan->end; };
  ReportKeys(from, boundary(), true);
  // Listeners may change the time, the span or the mode.
  for (int spans = 0; *mMode == mode && IsPastBoundary(); ++spans) {
    if (spans == kMaxSpansPerStep) return WrapTime(mTime.value);
    mTime.value -= direction * GetSpanLength();
    if (Continues()) mCycle += direction;
    EndSpan();
    BeginNextSpan();
    const bool again = IsPastBoundary();
    ReportKeys(mBackward ? mSpan->end : mSpan->start, again ? boundary() : mTime.value, again);
  }
}

void MOAITimer::Bounce(float from) {
  ReportKeys(from, mTime.value >= mSpan->end ? mSpan->end : mSpan->start, false);
  int spans = 0;
  do {
    if (spans++ == kMaxSpansPerStep) return WrapTime(mTime.value);
    const float edge = mTime.value >= mSpan->end ? mSpan->end : mSpan->start;
    mTime = {edge - (mTime.value - edge), -mTime.carry};
    mBackward = !mBackward;
    ReportKeys(edge, std::min(std::max(mTime.value, mSpan->start), mSpan->end), false);
    EndSpan();
    BeginNextSpan();
  } while (*mMode == Mode::PingPong && (mTime.value > mSpan->end || mTime.value < mSpan->start));
}

void MOAITimer::EndSpan() {
  InvokeListener(EVENT_TIMER_END_SPAN, mSpansFinished);
  ++mSpansFinished;
}

void MOAITimer::BeginNextSpan() {
  InvokeListener(EVENT_TIMER_LOOP);
  InvokeListener(EVENT_TIMER_BEGIN_SPAN, mSpansFinished);
}

// From `from` up to but not including `to`; at a boundary, also the first key at or beyond it.
void MOAITimer::ReportKeys(float from, float to, bool reachedBoundary) {
  if (!*mCurve || !FindListener(EVENT_TIMER_KEYFRAME) || !**mCurve) return;
  const std::vector<MOAIAnimCurve::Key>& keys = (**mCurve)->GetKeys();
  const bool backward = reachedBoundary ? mBackward : to < from;
  const float sign = backward ? -1 : 1;
  // A listener may reserve the keys anew; its later keys are then the new ones.
  const size_t count = keys.size();
  for (size_t passed = 0; passed < count; ++passed) {
    const size_t index = backward ? count - 1 - passed : passed;
    if (index >= keys.size()) return;
    const MOAIAnimCurve::Key key = keys[index];
    if (key.time * sign < from * sign) continue;
    const bool beyond = key.time * sign >= to * sign;
    if (!beyond || reachedBoundary) {
      InvokeListener(EVENT_TIMER_KEYFRAME, index + 1, mSpansFinished, key.time, key.value.x);
    }
    if (beyond) return;
  }
}

void MOAITimer::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
  state.Constant("ATTR_TIME", ATTR_TIME);
  state.Constant("EVENT_TIMER_KEYFRAME", EVENT_TIMER_KEYFRAME);
  state.Constant("EVENT_TIMER_LOOP", EVENT_TIMER_LOOP);
  state.Constant("EVENT_TIMER_BEGIN_SPAN", EVENT_TIMER_BEGIN_SPAN);
  state.Constant("EVENT_TIMER_END_SPAN", EVENT_TIMER_END_SPAN);
  state.Constant("NORMAL", Mode::Normal);
  state.Constant("REVERSE", Mode::Reverse);
  state.Constant("CONTINUE", Mode::Continue);
  state.Constant("CONTINUE_REVERSE", Mode::ContinueReverse);
  state.Constant("LOOP", Mode::Loop);
  state.Constant("LOOP_REVERSE", Mode::LoopReverse);
  state.Constant("PING_PONG", Mode::PingPong);
}

void MOAITimer::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method(
      "getSpeed", "Returns the speed.", [](MOAITimer& self) { return *self.mSpeed; }, kUSLuaLeaf);
  state.Method<&MOAITimer::GetTime>(
      "getTime", "Returns the time; in the CONTINUE modes it passes the span's end.");
  state.Method(
      "getTimesExecuted", "Returns the number of spans finished since the start.",
      [](MOAITimer& self) { return self.mSpansFinished; }, kUSLuaLeaf);
  state.Method<&MOAITimer::SetCurve>(
      "setCurve", "Sets the curve whose keys fire EVENT_TIMER_KEYFRAME.", Opt("curve"));
  state.Method<&MOAITimer::SetMode>(
      "setMode", "Sets the direction, and what happens at the span's ends.", "mode", kUSLuaLeaf);
  state.Method<&MOAITimer::SetSpan>("setSpan", "Sets the span's start and end.", "startTime",
                                    "endTime", kUSLuaLeaf);
  state.MethodOverload(
      "setSpan", "Sets a span from 0.", [](MOAITimer& self, float end) { self.SetSpan(0, end); },
      "endTime");
  state.Method<&MOAITimer::SetSpeed>(
      "setSpeed", "Scales this timer's time, but not its children's.", "speed", kUSLuaLeaf);
  state.Method<&MOAITimer::SetTime>("setTime", "Moves the time, without events.", Opt("time", 0.f),
                                    kUSLuaLeaf);
}
