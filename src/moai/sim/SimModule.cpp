#include "moai/sim/SimModule.h"

#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

void StartSim() {
  REGISTER_LUA_CLASS(MOAIEnvironment)
  REGISTER_LUA_CLASS(MOAISim)

  // The standard os.exit would destroy statics under the feet of other threads.
  const USLuaScope scope;
  scope.PushField(LUA_GLOBALSINDEX, "os");
  lua_pushcfunction(scope, [](lua_State* L) -> int { MOAISim::Get().Exit(luaL_optint(L, 1, 0)); });
  lua_setfield(scope, -2, "exit");
}

}  // namespace

Module SimModule() {
  return {.start = StartSim, .stop = [] { MOAISim::Get().Finalize(); }};
}

}  // namespace tuff
