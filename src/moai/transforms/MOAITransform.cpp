#include "moai/transforms/MOAITransform.h"

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/animation/Quaternion.h"

using tuff::Affine3D;
using tuff::Vec3;

namespace {

constexpr int kAxes = 3;

struct SerializedPart {
  MOAITransform::Part part;
  const char* x;
  const char* y;
};

constexpr std::array kSerializedParts{
    SerializedPart{MOAITransform::Part::Loc, "mLoc.mX", "mLoc.mY"},
    SerializedPart{MOAITransform::Part::Piv, "mPiv.mX", "mPiv.mY"},
    SerializedPart{MOAITransform::Part::Scl, "mScale.mX", "mScale.mY"},
};

}  // namespace

MOAITransform::MOAITransform() { RTTI_SINGLE(MOAITransformBase) }

void MOAITransform::OnDepNodeUpdate() {
  if (IsPlain()) {
    UpdatePlainMatrix();
  } else {
    UpdateGeneralMatrix();
  }
}

float MOAITransform::FoldFarRotation(float degrees) {
  degrees = std::fmod(degrees, 360.f);
  if (degrees < 0) degrees += 360;
  return degrees == 360 || degrees == 0 ? 0 : degrees;  // From rounding, or a negative zero.
}

void MOAITransform::UpdateGeneralMatrix() {
  FoldRotation();
  Affine3D local = Affine3D::Rotation(GetRot()) * Affine3D::Scale(GetScl());
  if (mRarities && mRarities->shear) local = local * *mRarities->shear;
  const Affine3D* locParent = mRarities && !mParentMtx ? mRarities->locParentMtx : nullptr;
  const Vec3 loc = locParent ? locParent->TransformPoint(GetLoc()) : GetLoc();
  local.origin = loc - local.TransformVector(GetPiv());
  mLocalToWorldMtx = mParentMtx ? *mParentMtx * local : local;
}

bool MOAITransform::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id >= ATTR_X_LOC && id <= ATTR_Z_PIV) {
    const auto component = static_cast<int>(id - ATTR_X_LOC);
    return op.ApplyField(mParts[component / kAxes][component % kAxes]);
  }
  switch (id) {
    case ATTR_TRANSLATE:
      mParts[static_cast<size_t>(Part::Loc)] =
          op.Apply(MOAIAttrOp::Kind::Vector, tuff::Vec4(GetLoc(), 0));
      return true;
    case ATTR_ROTATE_QUAT: {
      const tuff::Vec4 rotation =
          op.Apply(MOAIAttrOp::Kind::Rotation, tuff::QuaternionFromDegrees(GetRot()));
      if (op.Writes(MOAIAttrOp::Kind::Rotation)) {
        mParts[static_cast<size_t>(Part::Rot)] = tuff::DegreesFromQuaternion(rotation);
      }
      return true;
    }
    case INHERIT_LOC:
      return ApplyToInheritedLoc(op);
    case INHERIT_TRANSFORM:
      return op.ReceiveTrait(mParentMtx);
    default:
      return MOAITransformBase::ApplyAttrOp(id, op);
  }
}

void MOAITransform::SetParent(MOAINode* parent) {
  InheritFrom(parent, {{INHERIT_TRANSFORM, TRANSFORM_TRAIT}});
  ScheduleIncidentalUpdate();
}

bool MOAITransform::ApplyToInheritedLoc(MOAIAttrOp& op) {
  const Affine3D* source = nullptr;
  if (!op.ReceiveTrait(source)) return false;
  if (!mRarities) mRarities = std::make_unique<Rarities>();
  mRarities->locParentMtx = source;
  if (!source && !mRarities->shear) mRarities.reset();
  return true;
}

Affine3D& MOAITransform::AffirmShear() {
  if (!mRarities) mRarities = std::make_unique<Rarities>();
  ScheduleIncidentalUpdate();
  return mRarities->shear ? *mRarities->shear : mRarities->shear.emplace();
}

USRef<MOAIEaseDriver> MOAITransform::EaseParts(std::initializer_list<PartValue> values,
                                               bool areGoals, float length, tuff::Ease ease) {
  if (!(length > 0)) {
    for (const auto& [part, value] : values)
      SetPart(part, areGoals ? value : GetPart(part) + value);
    return {};
  }
  // One for each attribute; those left at zero get no link.
  std::array<MOAIEaseDriver::Change, ATTR_Z_PIV - ATTR_X_LOC + 1> changes{};
  for (const auto& [part, value] : values) {
    const Vec3 delta = areGoals ? value - GetPart(part) : value;
    for (int axis = 0; axis < kAxes; ++axis) {
      const auto component = static_cast<AttrId>(static_cast<int>(part) * kAxes + axis);
      changes[component] = {ATTR_X_LOC + component, delta[axis]};
    }
  }
  return MOAIEaseDriver::Move(*this, changes, length, ease, areGoals);
}

void MOAITransform::SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) {
  for (const auto& [part, x, y] : kSerializedParts) {
    const Vec3 old = GetPart(part);
    SetPart(part, {state.GetField(-1, x, old.x), state.GetField(-1, y, old.y), old.z});
  }
  SetRot(0, 0, state.GetField(-1, "mDegrees", 0.f));
}

void MOAITransform::SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) {
  for (const auto& [part, x, y] : kSerializedParts) {
    state.SetField(-1, x, GetPart(part).x);
    state.SetField(-1, y, GetPart(part).y);
  }
  state.SetField(-1, "mDegrees", GetRot().z);
}

MOAITransform2D::MOAITransform2D() { RTTI_SINGLE(MOAITransform) }
