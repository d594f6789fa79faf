#include "moai/core/FrameHooks.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/looks/Looks.h"
#include "moai/looks/MOAICanvas.h"
#include "moai/looks/MOAIFlash.h"
#include "moai/looks/MOAIShape.h"
#include "moai/looks/MOAITrail.h"
#include "moai/looks/MOAITransition.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

// An effect that is turned off and on again within this time keeps its textures.
constexpr uint32_t kFramesToKeepSurfaces = 300;

void StartLooks() {
  USLuaRegister<MOAICanvas, MOAIFlash, MOAIFragmentShader, MOAIPass, MOAIShape, MOAITrail,
                MOAITransition>();
  USLuaExtensions::AddMembers<MOAIColor>(RegisterColorShortcuts);
  USLuaExtensions::AddMembers<MOAILayer>(RegisterShapeShortcuts);
  USLuaExtensions::AddMembers<MOAILayer>(RegisterTrailShortcuts);
  USLuaExtensions::AddStatics<MOAIRenderMgr>(RegisterCanvasShortcuts);
  USLuaExtensions::AddStatics<MOAIRenderMgr>(RegisterTransitionShortcuts);
  USLuaExtensions::AddStatics<MOAIShader>(RegisterShaderShortcuts);
  FrameHooks::Get().Add([](double /*seconds*/) { Surface::FreeUnused(kFramesToKeepSurfaces); });
}

}  // namespace

Module LooksModule() { return {.start = StartLooks}; }

}  // namespace tuff
