#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/Affine3D.h"

namespace tuff {
class Interpolator;
}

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
  ~MOAITransformBase() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  const tuff::Affine3D& GetLocalToWorldMtx() const { return mLocalToWorldMtx; }
  // Computed at each call. A singular matrix comes back uninverted.
  const tuff::Affine3D& GetWorldToLocalMtx() const;
  // The matrix to draw with. In a frame between two steps, it lies between theirs.
  tuff::Affine3D GetDrawnMtx() const {
    return mMotion == kNoMotion ? mLocalToWorldMtx : GetInterpolatedMtx();
  }
  // Has this step's change drawn as a jump, for this transform and all that depend on it.
  void Teleport();
  // Lets a motion start at the present matrix, even if there has been no update yet.
  void NoteDrawn() { mBreaksMotion = mBreaksMotion && IsUpdateScheduled(); }

  tuff::Vec3 GetWorldLoc() const { return mLocalToWorldMtx.origin; }
  tuff::Vec3 GetWorldScl() const { return mLocalToWorldMtx.GetAxisLengths(); }
  tuff::Vec3 GetWorldDir() const;
  // As Moai measures it: 90 degrees less the angle.
  float GetWorldRot() const;

 protected:
  // Has the step of the next update drawn as a jump, for this transform alone.
  void BreakMotion() { mBreaksMotion = true; }
  // Whether the last update's matrix could be seen, so that a motion may start there.
  virtual bool WasShown() const { return true; }
  // The point in model space that moves in a straight line between two steps.
  virtual tuff::Vec3 GetCenterOfMotion() const { return tuff::Vec3(0); }
  // For a subclass that keeps a copy of the matrix to draw with.
  virtual void OnDrawnMtxChanged(const tuff::Affine3D& /*drawn*/) {}

  mutable tuff::Affine3D mWorldToLocalMtx;  // A subclass need not set it.

 private:
  friend class tuff::Interpolator;
  static constexpr uint32_t kNoMotion = UINT32_MAX;

  tuff::Affine3D GetInterpolatedMtx() const;

  // These two fill out a cache line that plain updates never read.
  uint32_t mMotion = kNoMotion;  // The position in the Interpolator's list.
  bool mBreaksMotion = true;

 protected:
  tuff::Affine3D mLocalToWorldMtx;
};
