#pragma once

// The joints that act on both the position and the angle of one body against another.

#include "moai/box2d/MOAIBox2DJoint.h"

// A joint that fixes the relative pose.
class MOAIBox2DWeldJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DWeldJoint)

 public:
  MOAIBox2DWeldJoint();

  static USRef<MOAIBox2DWeldJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b,
                                          float anchorX, float anchorY);
};

// A joint that brakes any change of the pose, up to a force and a torque.
class MOAIBox2DFrictionJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DFrictionJoint)

 public:
  MOAIBox2DFrictionJoint();
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIBox2DFrictionJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                              MOAIBox2DBody& b, float anchorX, float anchorY,
                                              float maxForce, float maxTorque);
};

// A joint that drives towards a pose, up to a force and a torque.
class MOAIBox2DMotorJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DMotorJoint)

 public:
  MOAIBox2DMotorJoint();
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIBox2DMotorJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                           MOAIBox2DBody& b);
};
