#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/lights/MOAILight.h"
#include "moai/lights/MOAILightLayer.h"
#include "moai/lights/MOAIOccluder.h"
#include "moai/looks/MOAICanvas.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartLights() {
  USLuaRegister<MOAILight, MOAILightLayer, MOAIOccluder>();
  USLuaExtensions::AddMembers<MOAICanvas>(RegisterCanvasLights);
  USLuaExtensions::AddStatics<MOAIRenderMgr>(RegisterWindowLights);
}

}  // namespace

Module LightsModule() { return {.start = StartLights}; }

}  // namespace tuff
