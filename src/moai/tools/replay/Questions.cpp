#include "moai/tools/replay/Questions.h"

#include <algorithm>

#include "moai/audio/MOAIUntzSound.h"
#include "moai/files/Crc32.h"
#include "moai/resources/SaveFormat.h"
#include "moai/tools/replay/Tape.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kOutsideSource =
#include "outside.lua.inc"
    ;

// These functions read a clock, the desktop, the sound card or the collector.
constexpr auto kOutsideFunctions = std::to_array<std::string_view>(
    {"_G.collectgarbage", "os.clock", "os.date", "os.time", "MOAIEnvironment.generateGUID",
     "MOAISim.getClipboard", "MOAISim.getDeviceTime", "MOAISim.getMonitors",
     "MOAISim.getPerformance", "MOAIUntzSound:getPosition", "MOAIUntzSound:isPaused",
     "MOAIUntzSound:isPlaying"});

// Replays of version 1 lack these.
constexpr auto kLaterOutsideFunctions = std::to_array<std::string_view>(
    {"_G.gcinfo", "MOAIEnvironment.getFreeDiskSpace", "MOAIEnvironment.getLanguage",
     "MOAIEnvironment.getProcessorCount", "MOAIEnvironment.getSystemMemory",
     "MOAIInputMgr.getLabel", "MOAIRenderMgr.getPerformanceDrawCount", "MOAIResourceMgr.getUsage",
     "MOAISim.getLuaObjectCount", "MOAISim.getMemoryUsage", "MOAISim.hasVsync",
     "MOAIUntzSound:getStatus"});

// The upvalues of a taped function.
constexpr int kOriginal = lua_upvalueindex(1);
constexpr int kFunctionName = lua_upvalueindex(2);
constexpr int kIsKeptFromReplays = lua_upvalueindex(3);

// Objects among the arguments have no text, and do not count. Nor do commands, whose paths differ
// from one machine to the next.
std::string DescribeQuestion(const USLuaState& state) {
  std::string question = lua_tostring(state, kFunctionName);
  if (lua_toboolean(state, kIsKeptFromReplays) != 0) return question;
  std::string arguments;
  for (int index = 1; index <= state.GetTop(); ++index) {
    if (lua_isnil(state, index) || lua_isuserdata(state, index)) continue;
    arguments += *EncodeSavedValue({state, index}) + ',';
  }
  if (!arguments.empty()) question += fmt::format(" {:08x}", Crc32(arguments));
  return question;
}

// The processor's time goes on from the last recorded answer, so that it neither jumps nor stops.
struct ProcessorClock : Service<ProcessorClock> {
  double offset = 0;
};

// The stack holds a function's results. This records them, or replaces them with recorded ones.
void TapeResults(const USLuaState& state, std::string question) {
  Tape& tape = *Tape::Find();
  Playback* playback = tape.GetPlayback();
  std::optional<Playback::Results> results;
  if (playback) results = playback->TakeAnswer(question);
  const bool isProcessorClock = question == "os.clock";
  const double liveTime = isProcessorClock ? lua_tonumber(state, 1) : 0;
  if (results) {
    lua_settop(state, 0);
    for (const std::string& text : *results) {
      if (lua_checkstack(state, LUA_MINSTACK) == 0 || !PushSavedValue(state, text)) break;
    }
    if (isProcessorClock) ProcessorClock::Get().offset = lua_tonumber(state, 1) - liveTime;
  } else {
    if (isProcessorClock) {
      lua_settop(state, 0);
      state.Push(liveTime + ProcessorClock::Get().offset);
    }
    results.emplace();
    for (int index = 1; index <= state.GetTop(); ++index) {
      const Result<std::string> text = EncodeSavedValue({state, index});
      results->push_back(text ? *text : "null");
    }
  }
  tape.Record(tape::Answer{std::move(question), std::move(*results)});
}

// The original may raise an error, so no C++ object lives across its call.
int CallAndTape(lua_State* L) {
  USLuaPush(L, DescribeQuestion(USLuaState(L)));
  lua_insert(L, 1);
  if (lua_toboolean(L, kIsKeptFromReplays) != 0 && Tape::Find()->GetPlayback()) {
    lua_settop(L, 1);
  } else {
    lua_pushvalue(L, kOriginal);
    lua_insert(L, 2);
    lua_call(L, lua_gettop(L) - 2, LUA_MULTRET);
  }
  std::string question = lua_tostring(L, 1);
  lua_remove(L, 1);
  TapeResults(USLuaState(L), std::move(question));
  return lua_gettop(L);
}

// Makes a taped function, whose upvalues are the arguments.
int MakeTaped(lua_State* L) {
  lua_settop(L, 3);
  lua_pushcclosure(L, CallAndTape, 3);
  return 1;
}

void TapeFunction(std::string_view name) {
  const USLuaScope scope;
  const size_t separator = name.find_first_of(".:");
  if (name[separator] == ':') {
    USLuaRuntime::Get().FindClass(USTypeInfo::Of<MOAIUntzSound>())->PushMemberTable(scope);
  } else {
    scope.PushField(LUA_GLOBALSINDEX, name.substr(0, separator));
  }
  const int owner = scope.GetTop();
  scope.PushField(owner, name.substr(separator + 1));
  if (!lua_isfunction(scope, -1)) return;
  scope.PushAll(name, false);
  lua_pushcclosure(scope, CallAndTape, 3);
  scope.SetField(owner, name.substr(separator + 1), USLuaValue{scope, scope.GetTop()});
}

}  // namespace

void PutQuestionsOnTape() {
  for (const std::string_view name : kOutsideFunctions) TapeFunction(name);
  for (const std::string_view name : kLaterOutsideFunctions) TapeFunction(name);
  CompileLua(kOutsideSource, "=[replay]").Call(RefTo(MakeTaped));
}

std::string_view FunctionOf(std::string_view question) {
  return question.substr(0, question.find(' '));
}

bool IsInVersion1(std::string_view function) {
  return std::ranges::find(kOutsideFunctions, function) != kOutsideFunctions.end();
}

}  // namespace tuff
