#pragma once

#include "moai/box2d/Units.h"
#include "uslua/uslua.h"

class b2Contact;
class MOAIBox2DFixture;
struct b2ContactImpulse;

// The contact that a collision handler is being told about. Outside a handler it is inert.
class MOAIBox2DArbiter : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIBox2DArbiter)

 public:
  enum Phase : uint32_t { BEGIN = 1, END = 2, POST_SOLVE = 4, PRE_SOLVE = 8, ALL = 15 };

  struct Subject {
    b2Contact* contact = nullptr;               // Null in END.
    const b2ContactImpulse* impulse = nullptr;  // Only in POST_SOLVE.
    tuff::box2d::Units units;
  };

  MOAIBox2DArbiter();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetSubject(const Subject& subject) { mSubject = subject; }

  tuff::Vec2 GetContactNormal() const;
  tuff::Vec2 GetNormalFrom(const MOAIBox2DFixture& fixture) const;
  float GetNormalImpulse() const;
  float GetTangentImpulse() const;
  void SetContactEnabled(bool enabled) const;

 private:
  float SumOverPoints(const float* impulses) const;

  Subject mSubject;
};
