#include <cerrno>

#include "moai/core/MOAIContext.h"
#include "moai/core/MOAILogMgr.h"
#include "moai/files/FileSystem.h"
#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"
#include "moai/sim/UncaughtErrors.h"
#include "platform/Streams.h"

namespace tuff {
namespace {

std::FILE* OpenLogFile(const char* path) {
  const Location location = FileSystem::Get().LocateForChange(path);
  if (const Status writable = location.CheckWritable(); !writable) {
    errno = writable.GetFailure().code;
    return nullptr;
  }
  return platform::OpenStream(location.path, "w");
}

// The standard os.exit would destroy statics while other threads still use them.
void ReplaceOsExit() {
  const USLuaScope scope;
  scope.PushField(LUA_GLOBALSINDEX, "os");
  lua_pushcfunction(scope, [](lua_State* L) -> int { MOAISim::Get().Exit(luaL_optint(L, 1, 0)); });
  lua_setfield(scope, -2, "exit");
}

void StartSim() {
  USLuaRegister<MOAIEnvironment, MOAISim>();
  MOAILogMgr::Get().SetFileOpener(OpenLogFile);
  ReplaceOsExit();
  UncaughtErrors::Get().Watch();
}

}  // namespace

Module SimModule() {
  return {.start = StartSim, .stop = [] { MOAISim::Get().Finalize(); }};
}

}  // namespace tuff
