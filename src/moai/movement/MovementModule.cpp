#include "moai/core/MOAIContext.h"
#include "moai/movement/MOAIFlock.h"
#include "moai/movement/MOAIFlowField.h"
#include "moai/movement/MOAIMover.h"
#include "moai/movement/MOAISolids.h"
#include "moai/movement/MOAITrigger.h"
#include "moai/movement/PropQueries.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartMovement() {
  USLuaRegister<MOAIFlock, MOAIFlowField, MOAIMover, MOAISolids, MOAITrigger>();
  USLuaExtensions::AddMembers<MOAILayer>(RegisterLayerQueries);
  USLuaExtensions::AddMembers<MOAIPartition>(RegisterPartitionQueries);
}

}  // namespace

Module MovementModule() { return {.start = StartMovement}; }

}  // namespace tuff
