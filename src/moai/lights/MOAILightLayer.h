#pragma once

#include "moai/lights/LightPainter.h"
#include "moai/lights/NormalMaps.h"
#include "moai/scene/MOAILayer.h"

class MOAILight;
class MOAIOccluder;

// A layer that multiplies what has been drawn before it by a *light map*. That starts as the
// ambient colour, and gets the layer's lights and any other props that it has.
class MOAILightLayer : public MOAILayer2D {
  DECL_LUA_FACTORY(MOAILightLayer)

 public:
  enum : AttrId {
    ATTR_AMBIENT_R = tuff::FirstAttrOf("MOAILightLayer"),
    ATTR_AMBIENT_G,
    ATTR_AMBIENT_B
  };

  MOAILightLayer();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Takes the options of addLights.
  static USRef<MOAILightLayer> Make(MOAICamera* camera, const USLuaTable& table);

 protected:
  void DrawContents(const tuff::LayerView& view) override;

 private:
  USRef<MOAIOccluder> AddBody(MOAITransformBase& owner, USLuaTable options);
  void DropLostBodies();
  void GatherEdges();

  tuff::Vec3 mAmbient{0};
  float mWallDepth = 4;
  tuff::NormalMaps mNormalMaps;
  std::vector<USWeak<MOAIOccluder>> mBodies;
  std::vector<tuff::ShownLight> mLights;
  tuff::ShadowEdges mEdges;
  tuff::LightPainter mLightPainter;
};

namespace tuff {

// Adds addLights to MOAICanvas, and to MOAIRenderMgr.
void RegisterCanvasLights(USLuaState& state);
void RegisterWindowLights(USLuaState& state);

}  // namespace tuff
