#pragma once

#include "moai/scene/MOAILayer.h"

namespace tuff {

// Layers that are ready to draw, and the viewport that they share.
class Stage : public Service<Stage> {
 public:
  static void RegisterFuncs(USLuaState& state);

  // It starts fitted to the game's design size, or else to the window, with y up from the centre.
  MOAIViewport& GetViewport();
  // The layer goes on top, and leaves the render table when the current scope stops.
  USRef<MOAILayer2D> AddLayer(MOAIViewport* viewport, MOAICamera* camera);

 private:
  USRef<MOAIViewport> mViewport;
};

}  // namespace tuff
