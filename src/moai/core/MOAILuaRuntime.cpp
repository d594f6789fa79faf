#include "moai/core/MOAILuaRuntime.h"

namespace {

std::string DescribeForDump(const USLuaState& state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TBOOLEAN:
      return fmt::format("{}", state.GetValue(index, false));
    case LUA_TNUMBER:
      return fmt::format("{}", state.GetValue(index, 0.0));
    case LUA_TSTRING:
      return fmt::format("\"{}\"", state.GetValue<std::string_view>(index, {}));
    case LUA_TNIL:
    case LUA_TNONE:
      return "nil";
    default:
      return fmt::format("{} {}", state.Describe(index), lua_topointer(state, index));
  }
}

// A table's entries are listed one level deep.
void DumpValue(const USLuaState& state, int index, std::string_view name) {
  std::string text = fmt::format("{} = {}\n", name, DescribeForDump(state, index));
  if (state.IsType(index, LUA_TTABLE)) {
    const USLuaScope scope(state);
    for (lua_pushnil(scope); lua_next(scope, index) != 0; lua_pop(scope, 1)) {
      text += fmt::format("  [{}] = {}\n", DescribeForDump(scope, -2), DescribeForDump(scope, -1));
    }
  }
  USLuaRuntime::Get().GetLog().WriteVerbatim(USLogLevel::Status, text);
}

void DumpNamed(std::string_view name, USLuaArgs values) {
  DumpValue(values.state, values.first, name);
}

void DumpArguments(USLuaArgs values) {
  for (int position = 0; position < values.count; ++position) {
    DumpValue(values.state, values.first + position, fmt::format("[{}]", position + 1));
  }
}

void ReportTraceback(USLuaArgs args) {
  args.state.Push(args[0]);
  USLuaRuntime::Get().ReportError(args.state, args.state, 2);
}

void CallLikeListener(USLuaFunction function) {
  function.state.Push(function);
  function.state.DebugCall(0, 0);
}

}  // namespace

MOAILuaRuntime::MOAILuaRuntime() { RTTI_SINGLE(USLuaObject) }

void MOAILuaRuntime::RegisterLuaClass(USLuaState& state) {
  state.Function<&CallLikeListener>(
      "debugCall", "Calls a function as a listener is called: an error is reported, not raised.",
      "func");
  state.Function<&DumpNamed>("dump", "Logs a name and a value, with the entries of a table.",
                             Opt("name", ""), "...");
  state.Function<&DumpArguments>("dumpStack", "Logs each of its arguments.", "...");
  state.Function(
      "reportGC", "Logs what each of the loop's full collections frees.",
      [](bool report) { Get().mReportsCollections = report; }, Opt("report", false), kUSLuaLeaf);
  state.Function<&ReportTraceback>("traceback", "Reports a value as an error, with a traceback.",
                                   "...");
}
