#pragma once

#include "moai/transforms/MOAITransform.h"

// A rectangle that a camera fitter keeps in view. Its parent moves it, but does not turn or scale
// it.
class MOAICameraAnchor2D : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAICameraAnchor2D)

 public:
  enum : AttrId { INHERIT_LOC = MOAITransform::INHERIT_LOC };

  MOAICameraAnchor2D();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  tuff::Rect GetWorldRect() const;

 private:
  tuff::Rect mRect;
  const tuff::Affine3D* mParentMtx = nullptr;
};
