#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/Affine3D.h"

// A node with a world matrix, which a subclass sets in OnDepNodeUpdate. Queries give the matrix of
// the last update.
class TUFF_API MOAITransformBase : public virtual MOAINode {
 public:
  enum : AttrId {
    ATTR_WORLD_X_LOC = tuff::FirstAttrOf("MOAITransformBase"),
    ATTR_WORLD_Y_LOC,
    ATTR_WORLD_Z_LOC,
    ATTR_WORLD_X_SCL,
    ATTR_WORLD_Y_SCL,
    ATTR_WORLD_Z_SCL,
    ATTR_WORLD_Z_ROT,
    TRANSFORM_TRAIT,  // A tuff::Affine3D.
  };

  MOAITransformBase();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  const tuff::Affine3D& GetLocalToWorldMtx() const { return mLocalToWorldMtx; }
  // Computed at each call. A singular matrix comes back uninverted.
  const tuff::Affine3D& GetWorldToLocalMtx() const;

  tuff::Vec3 GetWorldLoc() const { return mLocalToWorldMtx.origin; }
  tuff::Vec3 GetWorldScl() const { return mLocalToWorldMtx.GetAxisLengths(); }
  tuff::Vec3 GetWorldDir() const;
  // As Moai measures it: 90 degrees less the angle.
  float GetWorldRot() const;

 protected:
  mutable tuff::Affine3D mWorldToLocalMtx;  // A subclass need not set it.
  uint64_t : 64;                            // Pads out a cache line that updates never read.
  tuff::Affine3D mLocalToWorldMtx;
};
