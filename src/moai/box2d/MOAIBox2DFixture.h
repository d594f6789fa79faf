#pragma once

#include "moai/box2d/MOAIBox2DArbiter.h"
#include "moai/box2d/MOAIBox2DPrim.h"

class b2Fixture;
class b2Shape;
class MOAIBox2DBody;

// A shape on a body, with its material and its collision handler.
class MOAIBox2DFixture : public MOAIBox2DPrim {
  DECL_LUA_FACTORY(MOAIBox2DFixture)

 public:
  MOAIBox2DFixture();
  ~MOAIBox2DFixture() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // A chain has a second shape for its back side.
  static USRef<MOAIBox2DFixture> Create(MOAIBox2DBody& body, const b2Shape& shape,
                                        const b2Shape* backSide = nullptr);

  MOAIBox2DBody* GetBody() const;
  std::tuple<uint16_t, uint16_t, int16_t> GetFilter() const;
  void SetFilter(uint16_t category, uint16_t mask, std::optional<int16_t> group);
  void SetDensity(float density);
  void SetFriction(float friction);
  void SetRestitution(float restitution);
  void SetSensor(bool sensor);
  void SetCollisionHandler(USLuaFunction handler, uint32_t phases, uint32_t categories);

  float GetNativeDensity() const { return mDensity; }
  bool IsBackSide(const b2Fixture& native) const { return &native == mBackSide; }
  bool Handles(MOAIBox2DArbiter::Phase phase) const { return (mHandledPhases & phase) != 0; }
  void CallHandler(MOAIBox2DArbiter::Phase phase, MOAIBox2DFixture& other,
                   MOAIBox2DArbiter& arbiter);
  // True from the moment that its destruction reports END, so that no contact ends twice.
  bool HasEndedContacts() const { return mHasEndedContacts; }

 private:
  friend class MOAIBox2DBody;

  b2Fixture& GetNative() const;
  template <class Visit>
  void ForEachSide(Visit visit);
  void DestroyNow() override;

  b2Fixture* mFixture = nullptr;
  b2Fixture* mBackSide = nullptr;
  USLuaCallback mHandler;
  uint32_t mHandledPhases = 0;
  uint32_t mHandledCategories = 0;
  float mDensity = 0;
  bool mHasEndedContacts = false;
};
