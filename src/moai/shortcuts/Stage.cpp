#include "moai/shortcuts/Stage.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/shortcuts/MOAICleanup.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

void StopDrawing(MOAILayer& layer) { MOAIRenderMgr::Get().RemoveRenderPass(layer); }

}  // namespace

MOAIViewport& Stage::GetViewport() {
  if (mViewport) return *mViewport;
  const Vec2 size =
      MOAISim::Get().GetSettings().designSize.value_or(MOAIGfxDevice::Get().GetWindowSize());
  if (size.x <= 0 || size.y <= 0) {
    USRefuse("there is no window yet; open one in tuff.json, or with MOAISim.openWindow");
  }
  mViewport = USNew<MOAIViewport>();
  mViewport->SetFit(size.x, size.y, MOAIViewport::FIT_LETTERBOX);
  return *mViewport;
}

USRef<MOAILayer2D> Stage::AddLayer(MOAIViewport* viewport, MOAICamera* camera) {
  USRef<MOAILayer2D> layer = USNew<MOAILayer2D>();
  layer->SetViewport(viewport ? viewport : &GetViewport());
  layer->SetCamera(camera);
  MOAIRenderMgr::Get().PushRenderPass(*layer);
  if (MOAIActionMgr::Get().FindScope())
    MOAICleanup::StartFor<StopDrawing>(*layer)->SetAutoStop(false);
  return layer;
}

void Stage::RegisterFuncs(USLuaState& state) {
  state.Function(
      "addLayer", "Returns a new layer, drawn over the others until the current scope stops.",
      [](MOAICamera* camera, MOAIViewport* viewport) { return Get().AddLayer(viewport, camera); },
      Opt("camera"), Opt("viewport"));
  state.Function("getViewport", "Returns the viewport that addLayer uses unless it is given one.",
                 []() -> MOAIViewport& { return Get().GetViewport(); });
}

}  // namespace tuff
