#pragma once

#include "moai/transforms/MOAITransform.h"

// A rectangle in its own model space, to which props are clipped.
class MOAIScissorRect : public MOAITransform {
  DECL_LUA_FACTORY(MOAIScissorRect)

 public:
  MOAIScissorRect();
  void RegisterLuaFuncs(USLuaState& state) override;

  // Sets another rectangle that clips this one. A cycle is refused.
  void SetOuter(MOAIScissorRect* outer);
  // Returns the pixels inside this rectangle and all its outer ones, in USDrawBuffer's present
  // view.
  tuff::Rect GetWindowRect() const;

 private:
  friend struct MOAIObjectState;

  tuff::Rect GetOwnWindowRect() const;

  tuff::Rect mRect;
  USLuaMember<MOAIScissorRect> mOuter;
  bool mWasEverOuter = false;
};
