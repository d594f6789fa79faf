#pragma once

#include "moai/core/Hooks.h"

// What a render table can hold. Derive from it virtually.
class TUFF_API MOAIRenderable : public virtual USLuaObject {
 public:
  MOAIRenderable() { RTTI_SINGLE(USLuaObject) }

  // Draws through USDrawBuffer, whose state is as the previous renderable left it.
  virtual void Render() = 0;
  // Calls Render, whose failure then affects no other renderable.
  void RenderAlone() {
    tuff::RunOutermostHook(*this, "Render", [this] { Render(); });
  }
};
