#pragma once

#include <box2d/b2_joint.h>

#include "moai/box2d/MOAIBox2DPrim.h"
#include "moai/box2d/MOAIBox2DWorld.h"

// A constraint between two bodies of one world.
class MOAIBox2DJoint : public MOAIBox2DPrim {
 public:
  MOAIBox2DJoint();
  ~MOAIBox2DJoint() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Refuses the call once the joint is destroyed.
  template <class Native = b2Joint>
  Native& GetNative() const {
    GetWorld();
    return static_cast<Native&>(*mJoint);
  }

  // Destroys the library's joint at once, after any gears that it drives.
  static void DestroyNative(b2Joint& native);

  void WakeBodies() const;
  // Turns a joint's last impulse into a force. Moai takes the game's step, not the world's.
  static float GetStepsPerSecond();

  virtual void PrepareStep() {}
  // Clears the limit impulses, which Box2D keeps even in a step without warm starting.
  virtual void ForgetLimitImpulses() {}

  // Fills in the bodies. Refuses the call unless `world` can join them now.
  static void SetBodies(b2JointDef& definition, const MOAIBox2DWorld& world, const MOAIBox2DBody& a,
                        const MOAIBox2DBody& b);

  template <class Joint>
  static USRef<Joint> Make(MOAIBox2DWorld& world, b2JointDef& definition) {
    USRef<Joint> joint = USNew<Joint>();
    joint->CreateNative(world, definition);
    return joint;
  }

 private:
  void CreateNative(MOAIBox2DWorld& world, b2JointDef& definition);
  void DestroyNow() override { DestroyNative(*mJoint); }

  b2Joint* mJoint = nullptr;
};

namespace tuff::box2d {

// Moai's springs have a frequency and a damping ratio. The library's have a stiffness and a
// damping, which depend on masses that may change at any time.
class Spring {
 public:
  Spring() = default;
  Spring(float frequency, float dampingRatio) {
    SetFrequency(frequency);
    SetDampingRatio(dampingRatio);
  }

  float GetFrequency() const { return mFrequency; }
  float GetDampingRatio() const { return mDampingRatio; }
  void SetFrequency(float hertz) { mFrequency = CheckMagnitude("frequency", hertz, kLimit); }
  void SetDampingRatio(float ratio) {
    mDampingRatio = CheckNotNegative("damping ratio", ratio, kLimit);
  }
  bool IsSoft() const { return mFrequency > 0; }

  template <class Native>
  void Tune(Native& joint, float mass) const {
    const float omega = IsSoft() ? 2 * b2_pi * mFrequency : 0;
    joint.SetStiffness(mass * omega * omega);
    joint.SetDamping(2 * mass * mDampingRatio * omega);
  }

 private:
  static constexpr float kLimit = 1e9f;

  float mFrequency = 0;
  float mDampingRatio = 0;
};

// The mass that resists a push along `axis` between two points of the world, one on each of the
// joint's bodies. 0 if neither can move.
float GetMassAlong(b2Vec2 axis, b2Joint& joint, b2Vec2 pointA, b2Vec2 pointB);

// The base of the joints that have a spring.
class SpringJoint : public MOAIBox2DJoint {
 public:
  // Refuses the call once the joint is destroyed.
  Spring& GetSpring() {
    GetWorld();
    return mSpring;
  }

 protected:
  Spring mSpring;
};

template <class Joint, class Definition>
USRef<Joint> CreateAtAnchor(MOAIBox2DWorld& world, MOAIBox2DBody& a, MOAIBox2DBody& b, float x,
                            float y) {
  Definition definition;
  Joint::SetBodies(definition, world, a, b);
  definition.Initialize(definition.bodyA, definition.bodyB,
                        world.GetUnits().ToPoint("anchor", x, y));
  return MOAIBox2DJoint::Make<Joint>(world, definition);
}

// Each file of joints registers its classes, and binds the world's methods that make them.
void RegisterLinkageJoints();
void BindLinkageJointFactories(USLuaState& state);
void RegisterMotorizedJoints();
void BindMotorizedJointFactories(USLuaState& state);
void RegisterPoseJoints();
void BindPoseJointFactories(USLuaState& state);
void RegisterTetherJoints();
void BindTetherJointFactories(USLuaState& state);

}  // namespace tuff::box2d
