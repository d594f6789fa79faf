#include "moai/animation/MOAICoroutine.h"
#include "moai/shortcuts/ShortcutsModule.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

// These are Lua because they go on after a yield, which a C function cannot in Lua 5.1.
constexpr std::string_view kWaitingSource = R"(
  local openScope, closeScope = ...
  local running, yield, error, type = coroutine.running, coroutine.yield, error, type
  local currentThread = MOAICoroutine.currentThread
  -- Steps are single precision, so thirty of 1/60 can fall just short of a half.
  local SLACK, SLACK_PER_SECOND = 1e-6, 6e-8

  local function check(name, value, wanted)
    if type(value) ~= wanted then
      error(("MOAICoroutine.%s: argument 1 must be a %s, got %s"):format(name, wanted, type(value)), 3)
    end
    if not (running() and currentThread()) then
      error(("MOAICoroutine.%s works only in a MOAICoroutine; see MOAICoroutine.spawn"):format(name), 3)
    end
  end

  local function leave(scope, thread, ...)
    closeScope(thread, scope)
    return ...
  end

  return {
    wait = function(seconds)
      check("wait", seconds, "number")
      local waited, due = 0, seconds * (1 - SLACK_PER_SECOND) - SLACK
      while waited < due do waited = waited + yield() end
    end,
    callInScope = function(func, ...)
      check("callInScope", func, "function")
      local thread = currentThread()
      local scope = openScope(thread)
      return leave(scope, thread, func(...))
    end,
  }
)";

int OpenCallScope(lua_State* L) {
  const USLuaState state(L);
  auto* thread = state.GetLuaObject<MOAICoroutine>(1);
  if (!thread) return luaL_error(L, "MOAICoroutine.callInScope works only in a MOAICoroutine");
  const USLuaRuntime::Walk walk;
  return state.Push(thread->OpenScope());
}

int CloseCallScope(lua_State* L) {
  const USLuaState state(L);
  const USLuaRuntime::Walk walk;
  auto* thread = state.GetLuaObject<MOAICoroutine>(1);
  auto* scope = state.GetLuaObject<MOAIAction>(2);
  if (thread && scope) thread->CloseScope(*scope);
  return 0;
}

}  // namespace

void RegisterCoroutineShortcuts(USLuaState& state) {
  state.Function(
      "spawn", "Runs a function in a new coroutine, and returns that.",
      [](USLuaFunction function, USLuaArgs arguments) {
        USRef<MOAICoroutine> thread = USNew<MOAICoroutine>();
        thread->Run(function, arguments);
        return thread;
      },
      "func", "...");

  const USLuaRef functions = CompileLua(kWaitingSource, "=MOAICoroutine")
                                 .Call(RefTo(OpenCallScope), RefTo(CloseCallScope))
                                 .value_or(USLuaRef());
  const auto add = [&](const char* name, const char* type, const char* doc) {
    state.SetField(-1, name, functions[name]);
    state.Field(name, type, doc);
  };
  add("wait", "fun(seconds: number)", "Suspends the running coroutine for a time.");
  add("callInScope", "fun(func: function, ...: any): ...",
      "Calls a function in the running coroutine, and when it returns ends all that it started.");
}

}  // namespace tuff
