#pragma once

// The joints that have a degree of freedom which a motor can drive.

#include "moai/box2d/MOAIBox2DJoint.h"

// A hinge.
class MOAIBox2DRevoluteJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DRevoluteJoint)

 public:
  MOAIBox2DRevoluteJoint();
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIBox2DRevoluteJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                              MOAIBox2DBody& b, float anchorX, float anchorY);
};

// A slider.
class MOAIBox2DPrismaticJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DPrismaticJoint)

 public:
  MOAIBox2DPrismaticJoint();
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIBox2DPrismaticJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                               MOAIBox2DBody& b, float anchorX, float anchorY,
                                               float axisX, float axisY);
};

// A hinge on a sprung slider.
class MOAIBox2DWheelJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DWheelJoint)

 public:
  MOAIBox2DWheelJoint();
  void RegisterLuaFuncs(USLuaState& state) override;
  void PrepareStep() override;

  static USRef<MOAIBox2DWheelJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                           MOAIBox2DBody& b, float anchorX, float anchorY,
                                           float axisX, float axisY);
};
