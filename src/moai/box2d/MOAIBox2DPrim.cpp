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
  static constexpr USLiteral kFormat = "the {} has been destroyed, or its world collected";
  if (mKind == Kind::Body)
    USRefuse<"box2d.bodyDestroyed", kFormat, USLogId::Box2DMissingBody>(TypeName());
  if (mKind == Kind::Fixture)
    USRefuse<"box2d.fixtureDestroyed", kFormat, USLogId::Box2DMissingFixture>(TypeName());
  USRefuse<"box2d.jointDestroyed", kFormat, USLogId::Box2DMissingJoint>(TypeName());
}
