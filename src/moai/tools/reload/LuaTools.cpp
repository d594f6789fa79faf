#include "moai/tools/reload/LuaTools.h"

#include <chrono>

#include "moai/core/MOAIContext.h"
#include "moai/tools/reload/HeapWalk.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

using nlohmann::json;

constexpr std::string_view kLoaderSource =
#include "loader.lua.inc"
    ;
constexpr LuaTools::Script kReloadScripts[] = {
#include "scripts.inc"
};

constexpr std::chrono::seconds kTimeLimit{5};
constexpr int kInstructionsPerLook = 100000;
constexpr int kDeepestTraceback = 40;

struct TimeLimit : Service<TimeLimit> {
  std::optional<std::chrono::steady_clock::time_point> end;
};

void CheckTimeLimit(lua_State* L, lua_Debug* /*event*/) {
  const TimeLimit* limit = TimeLimit::Find();
  if (!limit || !limit->end) {
    lua_sethook(L, nullptr, 0, 0);  // A coroutine made at the console has inherited the hook.
  } else if (std::chrono::steady_clock::now() > *limit->end) {
    lua_Debug frame;
    lua_getstack(L, 0, &frame);
    lua_getinfo(L, "S", &frame);
    // The hook now fires at every instruction, or a pcall in a loop could catch the error for ever.
    lua_sethook(L, CheckTimeLimit, LUA_MASKCOUNT, 1);
    if (std::string_view(frame.source).starts_with("=[devtools]")) return;
    luaL_error(L, "stopped after %d seconds", static_cast<int>(kTimeLimit.count()));
  }
}

void PushScalar(const USLuaState& state, const json& value) {
  if (value.is_string()) {
    state.Push(value.get_ref<const std::string&>());
  } else if (value.is_number()) {
    state.Push(value.get<double>());
  } else if (value.is_boolean()) {
    state.Push(value.get<bool>());
  } else {
    state.Push(nullptr);
  }
}

void PushArgument(const USLuaState& state, const LuaTools::Argument& argument) {
  if (lua_State* const* thread = std::get_if<lua_State*>(&argument)) {
    if (!*thread || lua_checkstack(*thread, 1) == 0) return lua_pushnil(state);
    lua_pushthread(*thread);
    return lua_xmove(*thread, state, 1);
  }
  const json& value = std::get<json>(argument);
  if (!value.is_object()) return PushScalar(state, value);
  lua_newtable(state);
  for (const auto& [key, field] : value.items()) {
    state.Push(key);
    PushScalar(state, field);
    lua_rawset(state, -3);
  }
}

// Converts the value on top of the stack. The tools' results have no cycles, and their numbers are
// whole.
json ReadResult(const USLuaState& state) {
  switch (lua_type(state, -1)) {
    case LUA_TBOOLEAN:
      return state.GetValue(-1, false);
    case LUA_TNUMBER:
      return state.GetValue<int64_t>(-1, 0);
    case LUA_TSTRING:
      return state.GetValue<std::string>(-1, {});
    case LUA_TTABLE:
      break;
    default:
      return nullptr;
  }
  json result;
  USLuaReserveStack(state, 2);
  const int length = static_cast<int>(lua_objlen(state, -1));
  for (int index = 1; index <= length; ++index) {
    lua_rawgeti(state, -1, index);
    result.push_back(ReadResult(state));
    lua_pop(state, 1);
  }
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    if (length == 0) result[state.GetValue<std::string>(-2, {})] = ReadResult(state);
  }
  return result.is_null() ? json::array() : result;
}

std::string TraceGameFunctions(lua_State* thread) {
  std::string traceback = "\nstack traceback:";
  lua_Debug frame;
  for (int level = 0; level < kDeepestTraceback && lua_getstack(thread, level, &frame) != 0;
       ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.source[0] == '@')
      traceback += fmt::format("\n\t{}:{}", frame.short_src, frame.currentline);
  }
  return traceback;
}

}  // namespace

LuaTools::LuaTools() {
  const USLuaRef native = USLuaRef::NewTable();
  native.Set("survey", RefTo(heap::Survey));
  native.Set("replaceFunctions", RefTo(heap::ReplaceFunctions));
  mModules.Set("native", native);
  mLoad = CompileLua(kLoaderSource, "=[devtools] loader").Call(mModules).value_or(USLuaRef());
  AddModules(kReloadScripts);
  mMovedLines = mModules["frames"]["movedLines"];
}

void LuaTools::AddModules(std::span<const Script> scripts) {
  const USLuaRef sources = USLuaRef::NewTable();
  for (const auto& [file, source] : scripts) sources.Set(file.substr(0, file.rfind('.')), source);
  if (!mLoad || !mLoad.Call(sources))
    USRefuse<"dev.toolsMissing", "the development tools did not load">();
}

bool LuaTools::IsTrue(const char* module, const char* field) const {
  return mModules[module][field].As(false);
}

int LuaTools::GetCurrentLine(lua_State* thread, lua_Debug& frame) const {
  if (lua_checkstack(thread, 3) == 0) return frame.currentline;
  const int top = lua_gettop(thread);
  mMovedLines.Push(thread);
  lua_getinfo(thread, "f", &frame);
  lua_rawget(thread, -2);
  if (lua_istable(thread, -1)) lua_rawgeti(thread, -1, frame.currentline);
  const int line = USLuaState(thread).GetValue(-1, frame.currentline);
  lua_settop(thread, top);
  return line;
}

LuaTools::Outcome LuaTools::Call(const char* module, const char* function, Arguments arguments) {
  return Run(module, function, arguments, false);
}

LuaTools::Outcome LuaTools::CallBriefly(const char* module, const char* function,
                                        Arguments arguments) {
  TimeLimit::Get().end = std::chrono::steady_clock::now() + kTimeLimit;
  Outcome outcome = Run(module, function, arguments, true);
  TimeLimit::Get().end.reset();
  return outcome;
}

LuaTools::Outcome LuaTools::Run(const char* module, const char* function, Arguments arguments,
                                bool isLimited) {
  const USLuaRuntime::Walk walk;
  const USLuaScope scope;
  const USLuaState thread(lua_newthread(scope));
  thread.Push(mModules[module][function]);
  for (const Argument& argument : arguments) PushArgument(thread, argument);

  // LuaJIT has one hook for all threads.
  const lua_Hook hook = lua_gethook(scope);
  const int mask = lua_gethookmask(scope);
  const int count = lua_gethookcount(scope);
  if (isLimited) lua_sethook(thread, CheckTimeLimit, LUA_MASKCOUNT, kInstructionsPerLook);
  ++mDepth;
  const int status = lua_resume(thread, thread.GetTop() - 1);
  --mDepth;
  if (lua_gethook(scope) != hook) lua_sethook(scope, hook, mask, count);

  Outcome outcome;
  if (status != 0) {
    const char* fallback = status == LUA_YIELD ? "attempt to yield outside a coroutine"
                                               : "(the error is not a string)";
    outcome.error = {thread.GetValue<std::string>(-1, fallback), TraceGameFunctions(thread)};
    return outcome;
  }
  lua_settop(thread, 1);
  outcome.value = ReadResult(thread);
  return outcome;
}

void LuaTools::HookAllThreads(lua_Hook hook, int mask, int count) {
  const USLuaScope scope;
  lua_sethook(scope, hook, mask, count);
  lua_pushcfunction(scope, heap::Survey);
  if (!scope.DebugCall(0, 1)) return;
  for (lua_pushnil(scope); lua_next(scope, -2) != 0; lua_pop(scope, 1)) {
    lua_sethook(lua_tothread(scope, -1), hook, mask, count);
  }
}

}  // namespace tuff
