#include "moai/animation/MOAIActionMgr.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

struct Stage : Service<Stage> {
  USRef<MOAIViewport> viewport;
};

void StopDrawing(MOAILayer& layer) { MOAIRenderMgr::Get().RemoveRenderPass(layer); }

USRef<MOAILayer2D> AddLayer(MOAICamera* camera, MOAIViewport* viewport) {
  USRef<MOAILayer2D> layer = USNew<MOAILayer2D>();
  layer->SetViewport(viewport ? viewport : &GetStageViewport());
  layer->SetCamera(camera);
  MOAIRenderMgr::Get().PushRenderPass(*layer);
  if (MOAIActionMgr::Get().FindScope())
    MOAICleanup::StartFor<StopDrawing>(*layer)->SetAutoStop(false);
  return layer;
}

}  // namespace

MOAIViewport& GetStageViewport() {
  USRef<MOAIViewport>& viewport = Stage::Get().viewport;
  if (viewport) return *viewport;
  const Vec2 size =
      MOAISim::Get().GetSettings().designSize.value_or(MOAIGfxDevice::Get().GetWindowSize());
  if (size.x <= 0 || size.y <= 0) {
    USRefuse<"window.none",
             "there is no window yet; open one in tuff.json, or with MOAISim.openWindow">();
  }
  viewport = USNew<MOAIViewport>();
  viewport->SetFit(size.x, size.y, MOAIViewport::FIT_LETTERBOX);
  return *viewport;
}

void RegisterStageShortcuts(USLuaState& state) {
  state.Function<&AddLayer>(
      "addLayer", "Returns a new layer, drawn over the others until the current scope stops.",
      Opt("camera"), Opt("viewport"));
  state.Function<&GetStageViewport>(
      "getViewport", "Returns the viewport that addLayer uses unless it is given one.");
}

}  // namespace tuff
