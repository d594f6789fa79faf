#include "moai/transforms/MOAITransformBase.h"

#include "moai/transforms/Interpolator.h"

MOAITransformBase::MOAITransformBase() { RTTI_SINGLE(MOAINode) }

MOAITransformBase::~MOAITransformBase() {
  if (mMotion == kNoMotion) return;
  if (tuff::Interpolator* interpolator = tuff::Interpolator::Find()) interpolator->Forget(*this);
}

tuff::Affine3D MOAITransformBase::GetInterpolatedMtx() const {
  return tuff::Interpolator::Get().GetDrawnMtx(*this);
}

void MOAITransformBase::Teleport() {
  ScheduleUpdate();
  if (!tuff::Interpolator::Get().IsOn()) return;
  for (MOAINode* node : MOAINodeMgr::ListWithDependents(*this)) {
    if (auto* transform = USCast<MOAITransformBase>(node)) transform->BreakMotion();
  }
}

const tuff::Affine3D& MOAITransformBase::GetWorldToLocalMtx() const {
  mWorldToLocalMtx = mLocalToWorldMtx.Inverse().value_or(mLocalToWorldMtx);
  return mWorldToLocalMtx;
}

tuff::Vec3 MOAITransformBase::GetWorldDir() const {
  const float length = GetWorldScl().x;
  return length > 0 ? mLocalToWorldMtx.x / length : tuff::Vec3(0);
}

float MOAITransformBase::GetWorldRot() const {
  return std::atan2(mLocalToWorldMtx.x.x, mLocalToWorldMtx.x.y) * tuff::kDegreesPerRadian;
}

bool MOAITransformBase::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id >= ATTR_WORLD_X_LOC && id <= ATTR_WORLD_Z_LOC) {
    return op.ApplyReadOnly(GetWorldLoc()[static_cast<int>(id - ATTR_WORLD_X_LOC)]);
  }
  if (id >= ATTR_WORLD_X_SCL && id <= ATTR_WORLD_Z_SCL) {
    return op.ApplyReadOnly(GetWorldScl()[static_cast<int>(id - ATTR_WORLD_X_SCL)]);
  }
  if (id == ATTR_WORLD_Z_ROT) return op.ApplyReadOnly(GetWorldRot());
  return id == TRANSFORM_TRAIT && op.ProvideTrait(mLocalToWorldMtx);
}

void MOAITransformBase::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  state.Constant("ATTR_WORLD_X_LOC", ATTR_WORLD_X_LOC);
  state.Constant("ATTR_WORLD_Y_LOC", ATTR_WORLD_Y_LOC);
  state.Constant("ATTR_WORLD_Z_LOC", ATTR_WORLD_Z_LOC);
  state.Constant("ATTR_WORLD_X_SCL", ATTR_WORLD_X_SCL);
  state.Constant("ATTR_WORLD_Y_SCL", ATTR_WORLD_Y_SCL);
  state.Constant("ATTR_WORLD_Z_SCL", ATTR_WORLD_Z_SCL);
  state.Constant("ATTR_WORLD_Z_ROT", ATTR_WORLD_Z_ROT);
  state.Constant("TRANSFORM_TRAIT", TRANSFORM_TRAIT);
}

void MOAITransformBase::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  state.Method<&MOAITransformBase::GetWorldDir>(
      "getWorldDir", "Returns the model's x axis in the world, of length 1.");
  state.Method<&MOAITransformBase::GetWorldLoc>("getWorldLoc",
                                                "Returns the model's origin in the world.");
  state.Method<&MOAITransformBase::GetWorldRot>("getWorldRot",
                                                "Returns 90 degrees less the angle in the world.");
  state.Method<&MOAITransformBase::GetWorldScl>(
      "getWorldScl", "Returns the lengths of the model's axes in the world.");
  state.Method<&MOAITransformBase::Teleport>(
      "teleport", "Draws this step's move as a jump, here and in all that is attached.");
}
