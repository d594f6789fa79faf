#include "moai/animation/MOAICoroutine.h"

#include <algorithm>

#include "moai/animation/MOAIActionMgr.h"

namespace {

// Hand-written because it yields.
int BlockOnAction(lua_State* L) {
  const USLuaState state(L);
  if (lua_toboolean(L, 1) == 0) return 0;
  auto& blocker = state.CheckLuaObject<MOAIAction>(1);
  MOAIAction* current = MOAIActionMgr::Get().GetCurrentAction();
  // Listeners and hooks run on the main thread, which cannot yield.
  const bool canWait = current && L != USLuaRuntime::Get().GetMainThread();
  if (!canWait) {
    static constexpr USLiteral kMistake = "only a MOAICoroutine can wait; see MOAICoroutine.spawn";
    // Moai fails there too.
    if (current && blocker.IsBusy())
      return luaL_error(L, "MOAICoroutine.blockOnAction: %s", kMistake.letters);
    USWarn<"coroutine.cannotWait", kMistake>();
  }
  if (!canWait || !blocker.IsBusy()) return 0;
  current->BlockOn(blocker);
  return lua_yield(L, 0);
}

void LogFunction(USLuaFunction function) {
  lua_Debug info;
  function.state.Push(function);
  lua_getinfo(function.state, ">S", &info);
  USLuaRuntime::Get().GetLog().Write(
      USLogLevel::Status, USDescribe<"coroutine.started", "a coroutine runs the function at {}:{}">(
                              info.short_src, info.linedefined));
}

}  // namespace

MOAICoroutine::MOAICoroutine() { RTTI_SINGLE(MOAIAction) }

void MOAICoroutine::RegisterLuaClass(USLuaState& state) {
  state
      .Function("blockOnAction", "Suspends the running coroutine until an action stops.",
                BlockOnAction)
      .Takes("blocker?: MOAIAction")
      .Returns("");
  state.Function(
      "currentThread", "Returns the action being updated, if any.",
      [] { return MOAIActionMgr::Get().GetCurrentAction(); }, kUSLuaLeaf);
}

void MOAICoroutine::RegisterLuaFuncs(USLuaState& state) {
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&MOAICoroutine::Run>(
      "run", "Starts a function, which each yield suspends for a step.", "threadFunc", "...");
  const USLuaRef library = USLuaRef::GetGlobal("coroutine");
  for (const char* name : {"create", "resume"}) {
    state.SetField(-1, name, library[name]);
    state.Field(name, "function", "Lua's own function, from `coroutine`.");
  }
}

void MOAICoroutine::Run(USLuaFunction function, USLuaArgs arguments) {
  if (MOAIActionMgr::Get().LogsCoroutines()) LogFunction(function);
  const USLuaState& state = arguments.state;
  if (!mScopes.empty() && mScopes.front()) CloseScope(*mScopes.front());
  lua_State* thread = lua_newthread(state);
  USLuaReserveStack(thread, static_cast<size_t>(arguments.count));
  USLuaPush(thread, function);
  for (int i = 0; i < arguments.count; ++i) USLuaPush(thread, arguments[i]);
  mThread.Set(*this, {state, state.GetTop()});
  mFailed = false;
  Unblock();
  Start();
}

USRef<MOAIAction> MOAICoroutine::OpenScope() {
  USRef<MOAIAction> scope = USNew<MOAIAction>();
  scope->SetScope(true);
  scope->Start(GetParent());
  MoveKeepingBlocks(*scope);
  mScopes.emplace_back(scope.Get());
  return scope;
}

void MOAICoroutine::MoveOutOf(const MOAIAction& scope) {
  const bool isInOwnScope =
      std::ranges::find(mScopes, GetParent(), &USWeak<MOAIAction>::Get) != mScopes.end();
  if (IsActive() && isInOwnScope && scope.IsActive()) MoveKeepingBlocks(*scope.GetParent());
}

void MOAICoroutine::CloseScope(MOAIAction& scope) {
  MoveOutOf(scope);
  mScopes.erase(std::ranges::find(mScopes, &scope, &USWeak<MOAIAction>::Get), mScopes.end());
  scope.Stop();
}

// The coroutine leaves its scopes first, so that actions started by its stop listener do not join
// one that is closing.
void MOAICoroutine::OnDeactivate() {
  if (!mScopes.empty() && mScopes.front()) MoveOutOf(*mScopes.front());
}

void MOAICoroutine::OnStop() {
  mThread.Clear();
  const std::vector<USWeak<MOAIAction>> scopes = std::exchange(mScopes, {});
  if (!scopes.empty() && scopes.front()) scopes.front()->Stop();
}

void MOAICoroutine::OnUpdate(float step) {
  const USDeletionGuard guard(*this);
  // The thread stays on the stack, so that it survives stopping itself.
  const USLuaScope scope;
  mThread.Push(scope);
  lua_State* thread = lua_tothread(scope, -1);
  // A script can get at the thread and resume it to its end.
  const bool suspended = thread && lua_status(thread) == LUA_YIELD;
  const bool fresh = thread && thread != scope && lua_status(thread) == 0 && lua_gettop(thread) > 0;
  bool failed = false;
  if (suspended || fresh) {
    const int argCount = fresh ? lua_gettop(thread) - 1 : USLuaPush(thread, step);
    if (USLuaRuntime::Get().Resume(thread, argCount)) return;
    failed = lua_status(thread) != 0;
  }
  mThread.Push(scope);
  // The function may have called run again.
  if (lua_isthread(scope, -1) && lua_tothread(scope, -1) != thread) return;
  mFailed = failed;
  mThread.Clear();
}
