#pragma once

#include "uslua/uslua.h"

// What a layer can draw beneath its props: a physics world. Derive from it virtually.
class MOAIDebugDrawable : public virtual USLuaObject {
 public:
  MOAIDebugDrawable() { RTTI_SINGLE(USLuaObject) }

  // Draws in world space under the layer's view, with USDrawBuffer::ResetPen and Shapes.h.
  virtual void DrawDebugView() = 0;
};
