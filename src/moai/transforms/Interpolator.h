#pragma once

#include <vector>

#include "moai/animation/MOAINodeMgr.h"
#include "moai/transforms/MOAITransformBase.h"

namespace tuff {

// Lets a frame show the transforms part of the way through the last step. It lists those that the
// step updated, with the world matrices that they had before. It never writes a transform's own
// matrix, so nothing that a script reads depends on it.
class Interpolator : public Service<Interpolator>, private MOAINodeMgr::Observer {
 public:
  ~Interpolator() override;

  // Forgets the last step's motions. The coming step's are listed only if `isOn`.
  void BeginStep(bool isOn);
  void EndStep() { mIsInStep = false; }
  bool IsOn() const { return mIsOn; }
  // Call it before drawing, with how much of the last step to show, from 0 to 1.
  void SetProgress(float progress);
  // A number that changes whenever the drawn matrices do.
  uint64_t GetPass() const { return mPass; }

  // These two are for a transform that is listed.
  Affine3D GetDrawnMtx(const MOAITransformBase& transform) const;
  void Forget(const MOAITransformBase& transform);

 private:
  struct Motion {
    MOAITransformBase* transform;  // Null once it is deleted.
    Affine3D from;
    bool isJump;
  };

  void OnUpdating(MOAINode& node) override;

  std::vector<Motion> mMotions;
  uint64_t mPass = 0;
  float mProgress = 1;
  bool mIsOn = false;
  bool mIsInStep = false;
};

}  // namespace tuff
