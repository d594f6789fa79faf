#include "moai/animation/MOAICoroutine.h"
#include "moai/shortcuts/Shortcuts.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kWaitingSource =
#include "waiting.lua.inc"
    ;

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
