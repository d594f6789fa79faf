#include "moai/box2d/MOAIBox2DPrim.h"

#include "moai/box2d/MOAIBox2DWorld.h"

MOAIBox2DPrim::MOAIBox2DPrim(Kind kind) : mKind(kind) { RTTI_SINGLE(USLuaObject) }

void MOAIBox2DPrim::Destroy() {
  if (mWorld) mWorld->Destroy(*this);
}

const tuff::box2d::Units& MOAIBox2DPrim::GetUnits() const { return GetWorld().GetUnits(); }

void MOAIBox2DPrim::JoinWorld(MOAIBox2DWorld& world) {
  mSlotInWorld = world.HoldObject(*this);
  mWorld = &world;
}

void MOAIBox2DPrim::LeaveWorld() {
  std::exchange(mWorld, nullptr)->DropSlot(std::exchange(mSlotInWorld, kNoSlot));
}

void MOAIBox2DPrim::RefuseDestroyed() const {
  const USLogId id = mKind == Kind::Body      ? USLogId::Box2DMissingBody
                     : mKind == Kind::Fixture ? USLogId::Box2DMissingFixture
                                              : USLogId::Box2DMissingJoint;
  USRefuse(id, "the {} has been destroyed, or its world collected", TypeName());
}
