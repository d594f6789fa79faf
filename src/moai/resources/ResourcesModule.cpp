#include "moai/resources/ResourcesModule.h"

#include "moai/resources/MOAIResourceMgr.h"
#include "moai/resources/MOAIResourcePackage.h"
#include "moai/resources/MOAISaveData.h"

namespace tuff {
namespace {

void StartResources() { USLuaRegister<MOAIResourceMgr, MOAIResourcePackage, MOAISaveData>(); }

}  // namespace

Module ResourcesModule() { return {.start = StartResources}; }

}  // namespace tuff
