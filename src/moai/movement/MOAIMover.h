#pragma once

#include "moai/movement/MOAISolids.h"

// Moves a prop among solids as a platformer's hero moves, and remembers what it stands on.
//
// It is a node between the prop and a platform that the prop rides. So the prop keeps up with the
// platform in the node phase, whichever of the two was moved first in the step.
class MOAIMover : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIMover)

 public:
  MOAIMover();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIMover> Create(MOAISolids& solids, MOAITransform& prop,
                                 const tuff::BodyShape& shape, float maxSlope);
  // Returns the velocity without the parts that floors, walls and ceilings have stopped.
  tuff::Point Move(double vx, double vy, double seconds);
  // Returns whether the prop stood on a one-way solid, which it now falls through.
  bool DropThrough();
  // Returns false, and changes nothing, if there is no room for the shape.
  bool SetShape(const tuff::BodyShape& shape);
  MOAITransform* GetProp() const { return mProp; }

 protected:
  void OnDepNodeUpdate() override;

 private:
  struct Contact {
    tuff::Vec2 normal;
    uint32_t solid;
  };
  using Side = std::optional<Contact>;

  bool IsWhereItWasLeft() const { return tuff::Vec2(mProp->GetLoc()) == mShown; }
  // How far the platform has moved the place where the prop stands, since the last Move.
  tuff::Point MeasureCarry() const;
  void Ride(MOAITransformBase* platform);
  void Show(tuff::Point location);
  template <Side MOAIMover::*kSide>
  static void BindSide(USLuaState& state, const char* test, const char* testDoc, const char* getter,
                       const char* getterDoc);

  USLuaMember<MOAISolids> mSolids;
  USLuaMember<MOAITransform> mProp;
  tuff::BodyShape mShape;
  double mLeastRise = 1;
  Side mFloor;
  Side mWall;
  Side mCeiling;
  bool mIsSqueezed = false;

  tuff::Vec2 mRest{NAN};   // The prop's location after the last Move.
  tuff::Vec2 mShown{NAN};  // The same, with what the platform has added since.
  USWeak<MOAITransformBase> mPlatform;
  tuff::Affine3D mPlatformPose;
};
