#pragma once

#include "uslua/uslua.h"

// The settings that all spaces share.
class MOAICp : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAICp)

 public:
  MOAICp();
  void RegisterLuaClass(USLuaState& state) override;

  double GetBiasCoefficient() const { return mBiasCoefficient; }
  double GetCollisionSlop() const { return mCollisionSlop; }
  uint32_t GetContactPersistence() const { return mContactPersistence; }
  void SetBiasCoefficient(double coefficient);
  void SetCollisionSlop(double slop);
  void SetContactPersistence(size_t steps);

 private:
  double mBiasCoefficient = 0.1;
  double mCollisionSlop = 0.1;
  uint32_t mContactPersistence = 3;
};
