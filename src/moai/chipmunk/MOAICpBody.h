#pragma once

#include <vector>

#include "moai/chipmunk/MOAICpPrim.h"
#include "moai/transforms/MOAITransformBase.h"

class MOAICpConstraint;
class MOAICpShape;

// A rigid body, and a transform that props can take as their parent. Outside a space the library
// sees it with infinite mass, so that nothing moves it or tries to put it to sleep.
class MOAICpBody : public MOAITransformBase, public MOAICpPrim {
  DECL_LUA_FACTORY(MOAICpBody)

 public:
  enum RemoveFlag : int { NONE, REMOVE_BODY, REMOVE_BODY_AND_SHAPES };

  MOAICpBody();
  ~MOAICpBody() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SyncWithSpace() override;
  void ForgetFreedSpace() override;
  void RecoverFromOverflow() override;

  static USRef<MOAICpBody> Create(double mass, double moment);
  static USRef<MOAICpBody> CreateStatic();
  static MOAICpBody& Of(const cpBody& native) {
    return *static_cast<MOAICpBody*>(cpBodyGetUserData(&native));
  }

  cpBody& GetNative() { return *mBody; }
  bool IsStatic() const { return cpBodyGetType(mBody) == CP_BODY_TYPE_STATIC; }
  bool IsSleeping() const { return cpBodyIsSleeping(mBody) != 0; }
  // Whether the body's shapes and constraints can work in that space.
  bool IsAvailableTo(const MOAICpSpace& space) const;
  bool HasOverflowed() const;

  void KeepShape(MOAICpShape& shape);
  void NoteConstraint(MOAICpConstraint& constraint);

  double GetMass() const { return mMass; }
  double GetMoment() const { return mMoment; }
  void SetMass(double mass);
  void SetMoment(double moment);
  void SetPosition(double x, double y);
  void SetAngle(double radians);
  void SetMotion(cpVect velocity, double angularVelocity);
  // The force and torque last until they are set again.
  void SetForces(cpVect force, double torque);
  void ApplyForce(double x, double y, double offsetX, double offsetY);
  void ApplyImpulse(double x, double y, double offsetX, double offsetY);

  void Wake();
  // `group` may be null.
  void Sleep(MOAICpBody* group);
  // The library aborts if a constraint leads from a sleeping group to a moving body outside it.
  void WakeIfTiedToOthers();

  void SetRemoveFlag(int flag);
  bool IsFlaggedForRemoval() const { return mRemoveFlag != NONE; }
  void ObeyRemoveFlag();

 protected:
  void OnDepNodeUpdate() override;

 private:
  static void IntegrateVelocity(cpBody* body, cpVect gravity, double damping, double step);
  static void IntegratePosition(cpBody* body, double step);

  void Place(cpVect position, double radians);
  void ChangeMass(const char* what, double& part, double value);
  void ShowMassToLibrary();
  MOAICpSpace* FindSpaceOfAttachments() const;
  void SyncAttachments();
  void SleepNow(MOAICpBody* group);

  cpBody* mBody = cpBodyNew(1, 1);
  double mMass = 1;
  double mMoment = 1;
  RemoveFlag mRemoveFlag = NONE;
  std::vector<USLuaMember<MOAICpShape>> mShapes;
  std::vector<USWeak<MOAICpConstraint>> mConstraints;
};
