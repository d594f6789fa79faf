#include "moai/core/MOAIContext.h"
#include "moai/profiler/MOAIProfiler.h"

namespace tuff {

Module ProfilerModule() {
  return {.start = USLuaRegister<MOAIProfiler>, .stop = [] { MOAIProfiler::Get().Stop(); }};
}

}  // namespace tuff
