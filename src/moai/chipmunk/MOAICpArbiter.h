#pragma once

#include "moai/chipmunk/Library.h"

// The collision that a handler is being told about. Outside a handler it has no contacts.
class MOAICpArbiter : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAICpArbiter)

 public:
  MOAICpArbiter();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetSubject(const cpArbiter* subject) { mSubject = subject; }

  int CountContacts() const { return mSubject ? cpArbiterGetCount(mSubject) : 0; }
  bool IsFirstContact() const { return mSubject && cpArbiterIsFirstContact(mSubject); }
  double GetContactDepth(int index) const;
  cpVect GetContactNormal(int index) const;
  cpVect GetContactPoint(int index) const;
  cpVect GetTotalImpulse() const;
  cpVect GetTotalImpulseWithFriction() const;

 private:
  // Refuses the call unless there is a contact with that index.
  cpContactPointSet GetContactsWith(int index) const;

  const cpArbiter* mSubject = nullptr;
};
