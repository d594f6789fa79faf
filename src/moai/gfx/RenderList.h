#pragma once

#include <functional>
#include <vector>

#include "moai/gfx/MOAIRenderable.h"

namespace tuff {

// Draws renderables one after another, and remembers them without keeping them alive. A transition
// can then draw the last frame again, although its layers have been taken away since.
class RenderList {
 public:
  // `next` returns null at the end. It is not called while MOAIRenderMgr is repeating a frame.
  void Draw(const std::function<MOAIRenderable*()>& next);

  // Returns what the innermost list has drawn before its present renderable.
  static std::vector<MOAIRenderable*> GetDrawnBeneath();

 private:
  std::vector<USWeak<MOAIRenderable>> mItems;
  size_t mPosition = 0;
};

}  // namespace tuff
