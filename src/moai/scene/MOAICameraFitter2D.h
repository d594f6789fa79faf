#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/scene/MOAICameraAnchor2D.h"
#include "moai/scene/MOAIViewport.h"

// An action that never finishes, and moves a camera to keep its anchors in view. The *fit* frames
// the anchors, the *target* is the fit kept within the bounds, and the camera closes on the target.
class MOAICameraFitter2D : public MOAIAction, public virtual MOAINode {
  DECL_LUA_FACTORY(MOAICameraFitter2D)

 public:
  enum : uint32_t {
    FITTING_MODE_SEEK_LOC = 1,
    FITTING_MODE_SEEK_SCALE = 2,
    FITTING_MODE_APPLY_ANCHORS = 4,
    FITTING_MODE_APPLY_BOUNDS = 8,
    FITTING_MODE_DEFAULT = 7,
    FITTING_MODE_MASK = 15,
  };

  MOAICameraFitter2D();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }

  void InsertAnchor(MOAICameraAnchor2D& anchor);
  void RemoveAnchor(MOAICameraAnchor2D& anchor);
  // Also forgets the camera and the viewport, as Moai does.
  void ClearAnchors();
  // These set the fit by hand, in place of the anchors.
  void SetFitLoc(float x, float y, bool snap);
  void SetFitScale(float scale, bool snap);
  void SnapToTarget(MOAITransform* transform);
  float GetFitDistance() const;

 protected:
  void OnUpdate(float /*step*/) override { ScheduleUpdate(); }
  void OnDepNodeUpdate() override;

 private:
  struct Framing {
    tuff::Vec2 loc{0};
    float scale = 1;
  };

  tuff::Vec2 GetViewSize() const;
  void UpdateFit();
  void UpdateTarget();

  std::vector<USLuaMember<MOAICameraAnchor2D>> mAnchors;
  USLuaMember<MOAITransform> mCamera;
  USLuaMember<MOAIViewport> mViewport;
  Framing mFit;
  Framing mTarget;
  tuff::Rect mBounds;
  float mMinimumSize = 0;
  float mDamper = 0;
  uint32_t mMode = FITTING_MODE_DEFAULT;
};
