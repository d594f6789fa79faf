#pragma once

#include "uslua/uslua.h"

// What a render table can hold. Derive from it virtually.
class TUFF_API MOAIRenderable : public virtual USLuaObject {
 public:
  MOAIRenderable() { RTTI_SINGLE(USLuaObject) }

  // Draws through USDrawBuffer, whose state is as the previous renderable left it.
  virtual void Render() = 0;
};
