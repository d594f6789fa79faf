#include "moai/grids/GridsModule.h"

#include "moai/grids/MOAIGrid.h"
#include "moai/grids/MOAIGridFancy.h"
#include "moai/grids/MOAIGridSpace.h"

namespace tuff {

Module GridsModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIGrid)
    REGISTER_LUA_CLASS(MOAIGridFancy)
    REGISTER_LUA_CLASS(MOAIGridSpace)
  }};
}

}  // namespace tuff
