#include "moai/core/MOAIContext.h"
#include "moai/grids/MOAIGrid.h"
#include "moai/grids/MOAIGridFancy.h"
#include "moai/grids/MOAIGridSpace.h"

namespace tuff {

Module GridsModule() { return {.start = USLuaRegister<MOAIGrid, MOAIGridFancy, MOAIGridSpace>}; }

}  // namespace tuff
