#pragma once

#include <array>

#include "moai/animation/Ease.h"
#include "moai/core/Simd.h"
#include "moai/transforms/MOAITransformBase.h"

class MOAIEaseDriver;

// world = parent * T(loc) * Rz * Ry * Rx * S(scl) * shear * T(-piv), with angles in degrees.
class TUFF_API MOAITransform : public MOAITransformBase {
  DECL_LUA_FACTORY(MOAITransform)

 public:
  enum class Part { Loc, Rot, Scl, Piv };

  // The first twelve are in the order of Part.
  enum : AttrId {
    ATTR_X_LOC = tuff::FirstAttrOf("MOAITransform"),
    ATTR_Y_LOC,
    ATTR_Z_LOC,
    ATTR_X_ROT,
    ATTR_Y_ROT,
    ATTR_Z_ROT,
    ATTR_X_SCL,
    ATTR_Y_SCL,
    ATTR_Z_SCL,
    ATTR_X_PIV,
    ATTR_Y_PIV,
    ATTR_Z_PIV,
    ATTR_ROTATE_QUAT,
    ATTR_TRANSLATE,
    INHERIT_LOC,
    INHERIT_TRANSFORM,
  };

  struct PartValue {
    Part part;
    tuff::Vec3 value;
  };

  MOAITransform();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  const tuff::Vec3& GetPart(Part part) const { return mParts[static_cast<size_t>(part)]; }
  void SetPart(Part part, tuff::Vec3 value) {
    mParts[static_cast<size_t>(part)] = value;
    ScheduleUpdate();
  }

  const tuff::Vec3& GetLoc() const { return GetPart(Part::Loc); }
  const tuff::Vec3& GetRot() const { return GetPart(Part::Rot); }
  const tuff::Vec3& GetScl() const { return GetPart(Part::Scl); }
  const tuff::Vec3& GetPiv() const { return GetPart(Part::Piv); }
  void SetLoc(float x, float y, float z = 0) { SetPart(Part::Loc, {x, y, z}); }
  void SetRot(float x, float y, float z) { SetPart(Part::Rot, {x, y, z}); }
  void SetScl(float x, float y, float z = 1) { SetPart(Part::Scl, {x, y, z}); }

  // Each adds multiples of one coordinate to the other two.
  void SetShearByX(float toY, float toZ) { AffirmShear().x = {1, toY, toZ}; }
  void SetShearByY(float toX, float toZ) { AffirmShear().y = {toX, 1, toZ}; }
  void SetShearByZ(float toX, float toY) { AffirmShear().z = {toX, toY, 1}; }

  void SetParent(MOAINode* parent);

  // Eases parts to goals or by amounts. With a length of 0 it acts at once and returns null.
  USRef<MOAIEaseDriver> EaseParts(std::initializer_list<PartValue> values, bool areGoals,
                                  float length, tuff::Ease ease);

 protected:
  void OnDepNodeUpdate() override;
  tuff::Vec3 GetCenterOfMotion() const override { return GetPiv(); }
  // The steps of OnDepNodeUpdate, which props call separately. A plain transform rotates only about
  // z.
  bool IsPlain() const { return GetRot().x == 0 && GetRot().y == 0 && !mRarities; }
  tuff::AffineColumns UpdatePlainMatrix();
  // Marks the node for a change that does not mark it in Moai, where a prop's first mark fixes its
  // drawing order.
  virtual void ScheduleIncidentalUpdate() { ScheduleUpdate(); }

  // Replaces the methods in the table with those of the 2D classes.
  static void RegisterLuaFuncs2D(USLuaState& state);

 private:
  friend struct MOAIObjectState;

  struct Rarities {
    std::optional<tuff::Affine3D> shear;
    const tuff::Affine3D* locParentMtx = nullptr;
  };

  // Brings the angle about z into [0, 360), and returns it.
  float FoldRotation();
  static float FoldFarRotation(float degrees);
  void UpdateGeneralMatrix();
  bool ApplyToInheritedLoc(MOAIAttrOp& op);
  tuff::Affine3D& AffirmShear();

  const tuff::Affine3D* mParentMtx = nullptr;
  std::unique_ptr<Rarities> mRarities;  // Null unless one is in use.
  std::array<tuff::Vec3, 4> mParts{tuff::Vec3(0), tuff::Vec3(0), tuff::Vec3(1), tuff::Vec3(0)};
};

[[gnu::always_inline]] inline float MOAITransform::FoldRotation() {
  float& degrees = mParts[static_cast<size_t>(Part::Rot)].z;
  if (!(degrees >= 0 && degrees < 360)) [[unlikely]]
    degrees = FoldFarRotation(degrees);
  return degrees;
}

[[gnu::always_inline]] inline tuff::AffineColumns MOAITransform::UpdatePlainMatrix() {
  using tuff::Float4;
  const float degrees = FoldRotation();
  const tuff::Vec3& loc = GetLoc();
  tuff::AffineColumns world{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, tuff::LoadFloats(&loc)};
  if (mParentMtx) {
    world = tuff::AffineColumns::Load(*mParentMtx);
    world.origin += world.x * loc.x + world.y * loc.y + world.z * loc.z;
  }
  if (degrees != 0) {
    const tuff::SinCos turn = tuff::SinCosOfSmallDegrees(degrees);
    const Float4 x = world.x * turn.cos + world.y * turn.sin;
    world.y = world.y * turn.cos - world.x * turn.sin;
    world.x = x;
  }
  world.x *= GetScl().x;
  world.y *= GetScl().y;
  world.z *= GetScl().z;
  world.origin -= world.x * GetPiv().x + world.y * GetPiv().y + world.z * GetPiv().z;
  world.Store(mLocalToWorldMtx);
  return world;
}

// Takes and returns x, y and one angle.
class TUFF_API MOAITransform2D : public MOAITransform {
  DECL_LUA_FACTORY(MOAITransform2D)

 public:
  MOAITransform2D();
  void RegisterLuaFuncs(USLuaState& state) override;
};
