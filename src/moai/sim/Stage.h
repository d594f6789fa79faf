#pragma once

#include "moai/scene/MOAILayer.h"

namespace tuff {

// Layers that are ready to draw, and the viewport that they share.
class Stage : public Service<Stage> {
 public:
  static void RegisterFuncs(USLuaState& state);

  // The size that the game was written for, whatever the player's window is. The first one counts.
  void OfferSize(int width, int height) {
    if (!mSize && width > 0 && height > 0) mSize = Vec2(width, height);
  }
  // At first fitted to that size, or else to the window's, with y upwards from the centre.
  MOAIViewport& GetViewport();
  // The layer goes on top, and leaves the render table when the current scope stops.
  USRef<MOAILayer2D> AddLayer(MOAIViewport* viewport, MOAICamera* camera);

 private:
  USRef<MOAIViewport> mViewport;
  std::optional<Vec2> mSize;
};

}  // namespace tuff
