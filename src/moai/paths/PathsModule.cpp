#include "moai/paths/PathsModule.h"

#include "moai/paths/MOAIGridPathGraph.h"
#include "moai/paths/MOAIPathFinder.h"
#include "moai/paths/MOAIPathTerrainDeck.h"
#include "moai/paths/MOAIVecPathGraph.h"

namespace tuff {

Module PathsModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIGridPathGraph)
    REGISTER_LUA_CLASS(MOAIPathFinder)
    REGISTER_LUA_CLASS(MOAIPathTerrainDeck)
    REGISTER_LUA_CLASS(MOAIVecPathGraph)
  }};
}

}  // namespace tuff
