#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAICoroutine.h"
#include "moai/gameplay/EmbeddedLua.h"
#include "moai/shortcuts/ShortcutsModule.h"

namespace tuff {
namespace {

// These are Lua because they go on after a yield, which a C function cannot in Lua 5.1.
constexpr std::string_view kWaitingSource = R"(
  local getParent = ...
  local running, yield, error, type = coroutine.running, coroutine.yield, error, type
  local currentThread, newAction = MOAICoroutine.currentThread, MOAIAction.new
  -- Steps are single precision, so thirty of 1/60 can fall just short of a half.
  local SLACK = 1e-6

  local function check(name, value, wanted)
    if type(value) ~= wanted then
      error(("MOAICoroutine.%s: argument 1 must be a %s, got %s"):format(name, wanted, type(value)), 3)
    end
    if not (running() and currentThread()) then
      error(("MOAICoroutine.%s works only in a MOAICoroutine; see MOAICoroutine.spawn"):format(name), 3)
    end
  end

  local function leave(scope, thread, ...)
    if getParent(thread) == scope then thread:attach(getParent(scope)) end
    scope:stop()
    return ...
  end

  return {
    wait = function(seconds)
      check("wait", seconds, "number")
      while seconds > SLACK do seconds = seconds - yield() end
    end,
    callInScope = function(func, ...)
      check("callInScope", func, "function")
      local thread = currentThread()
      local scope = newAction():setScope(true):start(getParent(thread))
      thread:attach(scope)
      return leave(scope, thread, func(...))
    end,
  }
)";

int PushParentAction(lua_State* L) {
  const USLuaState state(L);
  const auto* action = state.GetLuaObject<MOAIAction>(1);
  return action && action->GetParent() ? state.Push(action->GetParent()) : state.Push(nullptr);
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

  lua_pushcfunction(state, PushParentAction);
  const USLuaRef getParent(state, -1);
  lua_pop(state, 1);
  const USLuaRef functions =
      CompileLua(kWaitingSource, "=MOAICoroutine").Call(getParent).value_or(USLuaRef());
  const auto add = [&](const char* name, const char* type, const char* doc) {
    state.SetField(-1, name, functions[name]);
    state.Field(name, type, doc);
  };
  add("wait", "fun(seconds: number)", "Suspends the running coroutine for a time.");
  add("callInScope", "fun(func: function, ...: any): ...",
      "Calls a function in the running coroutine, and when it returns ends all that it started.");
}

}  // namespace tuff
