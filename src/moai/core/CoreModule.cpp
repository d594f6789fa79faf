#include "moai/core/FrameHooks.h"
#include "moai/core/LeftOutClasses.h"
#include "moai/core/LuaLibraries.h"
#include "moai/core/LuaRandom.h"
#include "moai/core/MOAIContext.h"
#include "moai/core/MOAILogMgr.h"
#include "moai/core/MOAILuaRuntime.h"
#include "moai/core/MOAIMath.h"
#include "moai/core/MOAIRandom.h"
#include "moai/core/MOAIVec.h"

namespace tuff {

Module CoreModule() {
  return {.start = [] {
    USLuaRegister<MOAILogMgr, MOAILuaRuntime, MOAIMath, MOAIRandom, MOAIVec>();
    AddLuaLibraries();
    ExplainLeftOutClasses();
    LuaRandom::Install();
    // A paused game has no steps, but its drawing may still make vectors.
    FrameHooks::Get().Add([](double /*seconds*/) { MOAIVec::Get().ExpireTemporaries(); });
  }};
}

}  // namespace tuff
