#include "moai/core/CoreModule.h"

#include "moai/core/MOAILogMgr.h"
#include "moai/core/MOAILuaRuntime.h"

namespace tuff {

Module CoreModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAILogMgr)
    REGISTER_LUA_CLASS(MOAILuaRuntime)
  }};
}

}  // namespace tuff
