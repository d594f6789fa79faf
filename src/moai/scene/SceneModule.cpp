#include "moai/core/MOAIContext.h"
#include "moai/scene/MOAICameraFitter2D.h"
#include "moai/scene/MOAILayer.h"
#include "moai/scene/MOAIScissorRect.h"

namespace tuff {
namespace {

// This class does nothing in Moai 1.5.2 either, where its world matrix stays the identity. Moai's
// own samples make one.
class MOAILayerBridge : public MOAITransform {
  DECL_LUA_FACTORY(MOAILayerBridge)

 public:
  MOAILayerBridge() { RTTI_SINGLE(MOAITransform) }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAITransform::RegisterLuaFuncs(state);
    state.Method(
        "init", "Does nothing, as in Moai.",
        [](MOAILayerBridge&, MOAITransformBase&, MOAILayer&, MOAILayer&) {}, "sourceTransform",
        "sourceLayer", "destLayer", kUSLuaLeaf);
  }

 protected:
  void OnDepNodeUpdate() override {}
};

void StartScene() {
  USLuaRegister<MOAICamera, MOAICamera2D, MOAICameraAnchor2D, MOAICameraFitter2D, MOAILayer,
                MOAILayer2D, MOAILayerBridge, MOAIPartition, MOAIProp, MOAIProp2D, MOAIScissorRect,
                MOAIViewport>();
  USLuaScope().SetField(LUA_GLOBALSINDEX, "MOAILayerBridge2D",
                        USLuaRef::GetGlobal("MOAILayerBridge"));
}

}  // namespace

Module SceneModule() { return {.start = StartScene}; }

}  // namespace tuff
