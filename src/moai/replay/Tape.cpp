#include "moai/replay/Tape.h"

#include "moai/audio/MOAIUntzSound.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/sim/MOAISim.h"
#include "moai/testing/Repeatable.h"

namespace tuff {
namespace {

// They read a clock, the desktop, the sound card or the collector.
constexpr std::array kOutsideFunctions{"_G.collectgarbage",
                                       "os.clock",
                                       "os.date",
                                       "os.time",
                                       "MOAIEnvironment.generateGUID",
                                       "MOAISim.getClipboard",
                                       "MOAISim.getDeviceTime",
                                       "MOAISim.getMonitors",
                                       "MOAISim.getPerformance",
                                       "MOAIUntzSound:getPosition",
                                       "MOAIUntzSound:isPaused",
                                       "MOAIUntzSound:isPlaying"};

}  // namespace

std::string Tape::GetInterpreterName() { return USLuaRef::GetGlobal("jit") ? "tuff-jit" : "tuff"; }

int Tape::CallAndTape(lua_State* L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  static_cast<Tape*>(MOAISim::Get().GetTape())
      ->OnAnswer(lua_tostring(L, lua_upvalueindex(2)), USLuaState(L));
  return lua_gettop(L);
}

void Tape::Insert(std::unique_ptr<Tape> tape, uint32_t seed) {
  MakeRepeatable(seed);
  TakeRunState();
  MOAIInputMgr::Get().SetFilter(
      [inserted = tape.get()](const InputEvent& event) { return inserted->OnInput(event); });
  MOAISim::Get().SetTape(std::move(tape));

  for (const std::string_view name : kOutsideFunctions) {
    const USLuaScope scope;
    const size_t separator = name.find_first_of(".:");
    if (name[separator] == ':') {
      USLuaRuntime::Get().FindClass(USTypeInfo::Of<MOAIUntzSound>())->PushMemberTable(scope);
    } else {
      scope.PushField(LUA_GLOBALSINDEX, name.substr(0, separator));
    }
    const int owner = scope.GetTop();
    scope.PushField(owner, name.substr(separator + 1));
    if (!lua_isfunction(scope, -1)) continue;
    scope.Push(name);
    lua_pushcclosure(scope, CallAndTape, 2);
    scope.SetField(owner, name.substr(separator + 1), USLuaValue{scope, scope.GetTop()});
  }
}

}  // namespace tuff
