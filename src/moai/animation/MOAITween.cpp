#include "moai/animation/MOAITween.h"

#include <cmath>

#include "moai/core/MOAIContext.h"
#include "uslua/USLuaEmbedded.h"

namespace {

constexpr std::string_view kTweenSource =
#include "tween.lua.inc"
    ;

struct TweenMaker : tuff::Service<TweenMaker> {
  USLuaRef function = tuff::CompileLua(kTweenSource, "=[C]").Call().value_or(USLuaRef());
};

}  // namespace

MOAITween::MOAITween() { RTTI_SINGLE(MOAITimer) }

USRef<MOAITween> MOAITween::StartNew(USLuaValue target, USLuaTable goals, float length,
                                     tuff::Ease ease) {
  USRef<MOAITween> tween = USNew<MOAITween>();
  tween->mEase = ease;
  tween->mCustomEase.Keep(1, ease);
  auto* object = target.state.GetLuaObject<USLuaObject>(target.index);
  if (!object && target.GetType() != LUA_TTABLE) {
    USRefuse<"tween.target", "the target must be a table or an object, got {}">(
        target.state.Describe(target.index));
  }
  if (!(length >= 0 && std::isfinite(length))) {
    USRefuse<"tween.length", "the length must be finite and not negative, got {}">(length);
  }
  const USLuaRef made = TweenMaker::Get().function.Call(target, goals).value_or(USLuaRef());
  if (made.GetType() != LUA_TFUNCTION) {
    USRefuse<"tween.fields", "{:.200}">(made.As<std::string>("the target's fields cannot be read"));
  }
  const USLuaScope scope;
  made.Push(scope);
  tween->mSetFields.Set(*tween, {scope, scope.GetTop()});
  tween->mTieToTarget.Set(*tween, object);
  tween->SetSpan(0, length);
  tween->Start();
  return tween;
}

bool MOAITween::Apply() {
  const float length = GetSpanLength();
  const float time = length > 0 ? tuff::Clamp01((GetTime() - GetSpanStart()) / length) : 1;
  const USLuaScope scope;
  const bool isFirst = !std::exchange(mHasBegun, true);
  return mSetFields.CallForResults(scope, 1, tuff::EaseFraction(mEase, time), isFirst) &&
         scope.GetValue(-1, false);
}

// The fields are claimed at the first update and not at the call, so that a tween which waits in a
// chain does not replace the one before it.
void MOAITween::OnUpdate(float step) {
  const USLuaRuntime::Walk walk;
  Advance(step);
  if (IsActive() && !Apply()) Stop();
}

// The stop listener then sees the goals.
void MOAITween::OnStop() {
  if (mHasBegun && IsDone()) Apply();
}

void MOAITween::RegisterLuaClass(USLuaState& state) {
  MOAITimer::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAITween::RegisterEaseDriverFuncs(USLuaState& state) {
  state.Function<&MOAITween::StartNew>(
      "tween", "Eases fields of a table or object to goals, in place of earlier tweens of them.",
      "target", "goals", "length", Opt("mode", tuff::Ease::Smooth));
}
