#include "moai/core/MOAIContext.h"
#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"
#include "moai/sim/UncaughtErrors.h"

namespace tuff {
namespace {

// The standard os.exit would destroy statics while other threads still use them.
void ReplaceOsExit() {
  const USLuaScope scope;
  scope.PushField(LUA_GLOBALSINDEX, "os");
  lua_pushcfunction(scope, [](lua_State* L) -> int { MOAISim::Get().Exit(luaL_optint(L, 1, 0)); });
  lua_setfield(scope, -2, "exit");
}

void StartSim() {
  USLuaRegister<MOAIEnvironment, MOAISim>();
  ReplaceOsExit();
  UncaughtErrors::Get().Watch();
}

}  // namespace

Module SimModule() {
  return {.start = StartSim, .stop = [] { MOAISim::Get().Finalize(); }};
}

}  // namespace tuff
