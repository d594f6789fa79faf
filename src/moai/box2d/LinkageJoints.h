#pragma once

// The joints that hold one motion plus a multiple of another constant.

#include "moai/box2d/MOAIBox2DJoint.h"

// Couples two revolute or prismatic joints. It is destroyed with either of them.
class MOAIBox2DGearJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DGearJoint)

 public:
  MOAIBox2DGearJoint();
  void RegisterLuaFuncs(USLuaState& state) override;
  void PrepareStep() override;

  static USRef<MOAIBox2DGearJoint> Create(MOAIBox2DWorld& world, MOAIBox2DJoint& a,
                                          MOAIBox2DJoint& b, float ratio);
};

// Couples the lengths of two ropes.
class MOAIBox2DPulleyJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DPulleyJoint)

 public:
  MOAIBox2DPulleyJoint();
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIBox2DPulleyJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                            MOAIBox2DBody& b, float groundAX, float groundAY,
                                            float groundBX, float groundBY, float anchorAX,
                                            float anchorAY, float anchorBX, float anchorBY,
                                            float ratio, float lengthA, float lengthB);
};
