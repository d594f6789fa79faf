#pragma once

#include <vector>

#include "moai/gfx/MOAIClearableView.h"
#include "moai/gfx/RenderList.h"
#include "moai/looks/MOAIPass.h"
#include "moai/scene/MOAILayer.h"

// Draws its layers into a picture, sends that through its passes, and shows the result in its
// viewport's rectangle. The layers share that viewport. A fitted viewport fills whatever is being
// drawn into, and otherwise the window, so wndToWorld needs to know nothing of the canvas.
class MOAICanvas : public MOAIColor, public MOAIRenderable, public MOAIClearableView {
  DECL_LUA_FACTORY(MOAICanvas)

 public:
  MOAICanvas();
  void RegisterLuaFuncs(USLuaState& state) override;
  void RegisterLuaClass(USLuaState& state) override;
  void Render() override;

  // With a size, it has a pixel for each unit. Otherwise it has the window's pixels.
  static USRef<MOAICanvas> Make(std::optional<glm::ivec2> size);

  // Gives the layer the canvas's viewport, and draws it until the current scope stops.
  void InsertLayer(MOAILayer& layer);
  void RemoveLayer(MOAILayer& layer);
  void RemovePass(MOAIPass& pass);

 private:
  USRef<MOAIPass> AddPass(const std::string& nameOrPath, USLuaTable uniforms);
  std::vector<MOAIPass*> ListWorkingPasses();
  void DrawLayers();
  void DrawInRect(const tuff::Rect& shown, glm::ivec2 shownSize);

  USLuaMember<MOAIViewport> mViewport;
  std::vector<USLuaMember<MOAILayer>> mLayers;
  std::vector<USLuaMember<MOAIPass>> mPasses;
  tuff::RenderList mDrawnLayers;
  std::vector<USWeak<MOAIPass>> mDrawnPasses;
  bool mHasPixelPerUnit = false;
  bool mIsVisible = true;
  bool mIsDrawing = false;
};
