#include "moai/gameplay/MOAIScriptAction.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/core/ErrorRecovery.h"
#include "moai/gameplay/Components.h"
#include "moai/scene/MOAIProp.h"
#include "uslua/USLuaEmbedded.h"

namespace {

// Steps are single precision, so thirty steps of 1/60 can fall just short of half a second.
constexpr double kIntervalSlack = 1e-6;
constexpr double kSlackPerSecond = 6e-8;

constexpr std::string_view kScriptActionSource =
#include "script_action.lua.inc"
    ;

struct ScriptActionGlue : tuff::Service<ScriptActionGlue> {
  USLuaRef functions =
      tuff::CompileLua(kScriptActionSource, "=MOAIScriptAction").Call().value_or(USLuaRef());
  USLuaRef callHook = functions["callHook"];
  USLuaRef getMetatable = functions["getMetatable"];
};

USLuaPushed DeriveClass(USLuaTable base) {
  const USLuaState& state = base.state;
  lua_newtable(state);
  lua_createtable(state, 0, 1);
  state.SetField(-1, "__index", base);
  lua_setmetatable(state, -2);
  return {1};
}

}  // namespace

MOAIScriptAction::MOAIScriptAction() { RTTI_SINGLE(MOAIAction) }

MOAIScriptAction::~MOAIScriptAction() {
  if (auto* components = tuff::Components::Find()) components->Unlist(*this);
}

void MOAIScriptAction::Construct(USLuaTable luaClass, USLuaTable data) {
  if (!luaClass && !data) return;
  const USLuaScope scope(luaClass ? luaClass.state : data.state);
  if (!PushInstanceTable(scope)) return;
  const int fields = scope.GetTop();
  if (luaClass) {
    scope.PushAll(ScriptActionGlue::Get().getMetatable, luaClass);
    USLuaRuntime::Get().GetClassOf(*this).PushMemberTable(scope);
    if (scope.DebugCall(2, 1) && lua_istable(scope, -1)) lua_setmetatable(scope, fields);
  }
  if (!data) return;
  const int source = scope.GetTop() + scope.Push(data);
  for (lua_pushnil(scope); lua_next(scope, source) != 0;) {
    lua_pushvalue(scope, -2);
    lua_insert(scope, -2);
    lua_rawset(scope, fields);
  }
}

void MOAIScriptAction::SetInterval(double seconds) {
  if (!(seconds >= 0))
    USRefuse<"script.interval", "the interval must be 0 or more, got {}">(seconds);
  mInterval = seconds;
}

bool MOAIScriptAction::CallHook(const char* name, std::optional<double> argument) {
  const USLuaScope scope;
  const int handler = scope.PushErrorHandler();
  scope.Push(ScriptActionGlue::Get().callHook);
  // A collected action has no script left to call.
  if (!PushLuaUserdata(scope)) return true;
  return scope.CallWithHandler(handler, 1 + scope.PushAll(name, argument), 0);
}

void MOAIScriptAction::OnStart() {
  if (mFormerOwner && !tuff::Components::Get().Adopt(*mFormerOwner, *this)) return Stop();
  mWaitsAfter = nullptr;
  mBegun = true;
  mStatus = Status::Running;
  mElapsed = 0;
  const MOAIActionMgr::OnBehalfOf behalf(*this);
  const bool wasInOnStart = std::exchange(mInOnStart, true);
  if (!CallHook("onStart") && mBegun) {
    mBegun = !tuff::ErrorRecovery::IsOn();
    if (mBegun) mStatus = Status::Failed;
  }
  mInOnStart = wasInOnStart;
}

void MOAIScriptAction::OnUpdate(float step) {
  // An action that was attached while paused has had no OnStart.
  if (!mBegun && !tuff::ErrorRecovery::IsWaiting()) OnStart();
  if (!mBegun || mStatus != Status::Running) return;
  mElapsed += step;
  if (mInterval > 0 && mElapsed + kIntervalSlack < mInterval * (1 - kSlackPerSecond)) return;
  if (!CallHook("onUpdate", std::exchange(mElapsed, 0)) && !tuff::ErrorRecovery::IsOn()) Fail();
}

void MOAIScriptAction::Finish(Status outcome) {
  if (!IsActive() || (mBegun && mStatus != Status::Running)) return;
  mStatus = outcome;
  mBegun = true;
  // During onStart, the stop is put off until the first update. Otherwise a long chain of processes
  // that finish at once would recurse.
  if (!mInOnStart) Stop();
}

void MOAIScriptAction::OnStop() {
  if (mListedUnder) tuff::Components::Get().NoteFinished(*this);
  if (!std::exchange(mBegun, false)) return;
  if (mStatus == Status::Running) mStatus = Status::Aborted;
  const Status outcome = mStatus;
  CallHook(outcome == Status::Succeeded ? "onSuccess"
           : outcome == Status::Failed  ? "onFail"
                                        : "onAbort");
  if (outcome == Status::Succeeded && mOwner) tuff::Components::Get().AdoptSuccessor(*this);
}

void MOAIScriptAction::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.Constant("IDLE", Status::Idle);
  state.Constant("RUNNING", Status::Running);
  state.Constant("SUCCEEDED", Status::Succeeded);
  state.Constant("FAILED", Status::Failed);
  state.Constant("ABORTED", Status::Aborted);
  state.Function<&DeriveClass>("derive", "Returns a new class that inherits from another.", "base")
      .Returns("table");
  state.Function(
      "new", "Makes a process of a class, with a copy of the data's fields. It is not started.",
      [](USLuaTable luaClass, USLuaTable data) {
        USRef<MOAIScriptAction> action = USNew<MOAIScriptAction>();
        action->Construct(luaClass, data);
        return action;
      },
      Opt("class"), Opt("data"));
}

void MOAIScriptAction::RegisterLuaFuncs(USLuaState& state) {
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&MOAIScriptAction::Abort>("abort", "Ends the process, and calls onAbort.");
  state.Method<&MOAIScriptAction::Fail>("fail", "Ends the process, and calls onFail.");
  state.Method<&MOAIScriptAction::GetStatus>(
      "getStatus", "Returns IDLE, RUNNING, SUCCEEDED, FAILED or ABORTED.");
  state.Method<&MOAIScriptAction::SetInterval>("setInterval",
                                               "Sets the least time between calls of onUpdate.",
                                               Opt("seconds", 0.f), kUSLuaLeaf);
  state.Method<&MOAIScriptAction::Succeed>(
      "succeed", "Ends the process, calls onSuccess and starts the next action.");
}
