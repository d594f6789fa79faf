#include "moai/core/MOAIContext.h"
#include "moai/paths/MOAIGridPathGraph.h"
#include "moai/paths/MOAIPathFinder.h"
#include "moai/paths/MOAIPathTerrainDeck.h"
#include "moai/paths/MOAIVecPathGraph.h"

namespace tuff {

Module PathsModule() {
  return {
      .start =
          USLuaRegister<MOAIGridPathGraph, MOAIPathFinder, MOAIPathTerrainDeck, MOAIVecPathGraph>};
}

}  // namespace tuff
