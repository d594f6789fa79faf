#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/scene/MOAICamera.h"
#include "moai/scene/MOAIViewport.h"

// An action that keeps a camera on a target. It moves the camera in the node phase, so it sees
// where the target ends the step, whatever the order of the actions.
class MOAICameraFollower : public MOAIAction, public virtual MOAINode {
  DECL_LUA_FACTORY(MOAICameraFollower)

 public:
  struct Rules {
    float lag = 0;           // The seconds in which a gap shrinks to 1/e.
    tuff::Vec2 deadZone{0};  // The size of the rectangle in which the target moves freely.
    std::optional<tuff::Rect> bounds;  // What the viewport may show.
  };

  MOAICameraFollower();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }

  // Starts a follower that replaces the camera's present one. The viewport is needed only for
  // bounds.
  static USRef<MOAICameraFollower> Follow(MOAICamera& camera, MOAITransformBase& target,
                                          const Rules& rules, MOAIViewport* viewport);
  // Puts the camera on the target at once.
  void Snap();

 protected:
  void OnActivate() override;
  void OnStop() override;
  void OnUpdate(float step) override;
  void OnDepNodeUpdate() override;

 private:
  tuff::Vec2 KeepInBounds(tuff::Vec2 center) const;
  void MoveCamera(tuff::Vec2 center);

  USLuaMember<MOAICamera> mCamera;
  USLuaMember<MOAITransformBase> mTarget;
  USLuaMember<MOAIViewport> mViewport;
  Rules mRules;
  float mUnspentTime = 0;
};
