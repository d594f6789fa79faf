#pragma once

// The joints that pull one point towards another.

#include "moai/box2d/MOAIBox2DJoint.h"

// A rod, or a spring.
class MOAIBox2DDistanceJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DDistanceJoint)

 public:
  MOAIBox2DDistanceJoint();
  void RegisterLuaFuncs(USLuaState& state) override;
  void PrepareStep() override;
  void ForgetLimitImpulses() override { UpdateLimits(); }

  static USRef<MOAIBox2DDistanceJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                              MOAIBox2DBody& b, float anchorAX, float anchorAY,
                                              float anchorBX, float anchorBY, float frequency,
                                              float dampingRatio, bool collideConnected);

  void SetFrequency(float frequency);
  void SetLength(float length);

 private:
  void UpdateLimits();
};

// A rope, made of a Box2D distance joint that has only an upper limit.
class MOAIBox2DRopeJoint : public MOAIBox2DJoint {
  DECL_LUA_FACTORY(MOAIBox2DRopeJoint)

 public:
  MOAIBox2DRopeJoint();
  void RegisterLuaFuncs(USLuaState& state) override;
  void ForgetLimitImpulses() override { UpdateLimits(); }

  static USRef<MOAIBox2DRopeJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b,
                                          float maxLength, float anchorAX, float anchorAY,
                                          float anchorBX, float anchorBY, bool collideConnected);

  int GetLimitState() const;
  void SetMaxLength(float maxLength);

 private:
  void UpdateLimits();

  float mMaxMeters = 0;
};

// Drags a point of body B towards a target.
class MOAIBox2DMouseJoint : public tuff::box2d::SpringJoint {
  DECL_LUA_FACTORY(MOAIBox2DMouseJoint)

 public:
  MOAIBox2DMouseJoint();
  void RegisterLuaFuncs(USLuaState& state) override;
  void PrepareStep() override;

  static USRef<MOAIBox2DMouseJoint> Create(MOAIBox2DWorld& world, MOAIBox2DBody& a,
                                           MOAIBox2DBody& b, float targetX, float targetY,
                                           float maxForce, float frequency, float dampingRatio);

  void SetTarget(float x, float y);
};
