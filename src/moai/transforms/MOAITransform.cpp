#include "moai/transforms/MOAITransform.h"

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/animation/Quaternion.h"

using tuff::Affine3D;
using tuff::Vec3;

namespace {

constexpr int kAxes = 3;

// Into [0, 360).
float FoldDegrees(float degrees) {
  if (degrees >= 0 && degrees < 360) return degrees;
  float folded = std::fmod(degrees, 360.f);
  if (folded < 0) folded += 360;
  return folded == 360 || folded == 0 ? 0 : folded;
}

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

MOAITransform::~MOAITransform() = default;

void MOAITransform::OnDepNodeUpdate() {
  Vec3& rot = mParts[static_cast<size_t>(Part::Rot)];
  rot.z = FoldDegrees(rot.z);
  const Vec3 scl = GetScl();
  const Vec3 piv = GetPiv();
  Vec3 loc = GetLoc();
  if (mLocParentMtx && !mParentMtx) loc = mLocParentMtx->TransformPoint(loc);

  if (rot.x != 0 || rot.y != 0 || mShear) [[unlikely]] {
    Affine3D local = Affine3D::Rotation(rot) * Affine3D::Scale(scl);
    if (mShear) local = local * *mShear;
    local.origin = loc - local.TransformVector(piv);
    mLocalToWorldMtx = mParentMtx ? *mParentMtx * local : local;
    return;
  }

  const tuff::SinCos turn = rot.z == 0 ? tuff::SinCos{0, 1} : tuff::SinCosDegrees(rot.z);
  const tuff::Vec2 x(turn.cos * scl.x, turn.sin * scl.x);
  const tuff::Vec2 y(-turn.sin * scl.y, turn.cos * scl.y);
  const Vec3 origin = loc - Vec3(x * piv.x + y * piv.y, scl.z * piv.z);
  if (mParentMtx) {
    const Affine3D& parent = *mParentMtx;
    mLocalToWorldMtx = {parent.x * x.x + parent.y * x.y, parent.x * y.x + parent.y * y.y,
                        parent.z * scl.z, parent.TransformPoint(origin)};
  } else {
    mLocalToWorldMtx = {Vec3(x, 0), Vec3(y, 0), Vec3(0, 0, scl.z), origin};
  }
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
      return op.ReceiveTrait(mLocParentMtx);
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

Affine3D& MOAITransform::AffirmShear() {
  if (!mShear) mShear = std::make_unique<Affine3D>();
  ScheduleIncidentalUpdate();
  return *mShear;
}

USRef<MOAIEaseDriver> MOAITransform::Move(std::initializer_list<PartValue> deltas, float length,
                                          tuff::Ease ease) {
  return Ease(deltas, false, length, ease);
}

USRef<MOAIEaseDriver> MOAITransform::Seek(std::initializer_list<PartValue> goals, float length,
                                          tuff::Ease ease) {
  return Ease(goals, true, length, ease);
}

USRef<MOAIEaseDriver> MOAITransform::Ease(std::initializer_list<PartValue> values, bool areGoals,
                                          float length, tuff::Ease ease) {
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
  return MOAIEaseDriver::Move(*this, changes, length, ease);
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
