#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/looks/SmoothMesh.h"
#include "moai/scene/MOAIProp.h"

// A ribbon along the way that a transform has come, which narrows and fades with age. It is also
// the action that records that way, and leaves its layer when it stops.
class MOAITrail : public MOAIProp2D, public MOAIAction {
  DECL_LUA_FACTORY(MOAITrail)

 public:
  struct Style {
    float width = 8;
    float endWidth = 0;
    float seconds = 0.3f;
  };

  MOAITrail();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;
  bool IsDone() override { return !GetPartition() || (!mTarget && mMarks.empty()); }

  void Follow(MOAITransformBase& target, const Style& style);
  // Lets go of the target. The trail stops once it has faded.
  void Finish();

 protected:
  void OnUpdate(float step) override;
  void OnStop() override;
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  struct Mark {
    tuff::Vec2 at;
    float age;
  };

  USLuaMember<MOAITransformBase> mTarget;
  bool mEndsWithTarget = false;  // The target is a prop, and has been seen in a layer.
  bool mSkipsMark = false;
  Style mStyle;
  std::vector<Mark> mMarks;  // The oldest is first.
  std::vector<tuff::StrokePoint> mPoints;
  tuff::Rect mFrame;
  tuff::SmoothMesh mMesh;
};
