#include "moai/core/MOAIContext.h"
#include "moai/movement/MOAIFlock.h"

namespace tuff {

Module MovementModule() { return {.start = USLuaRegister<MOAIFlock>}; }

}  // namespace tuff
