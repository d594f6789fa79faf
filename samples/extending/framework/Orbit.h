#pragma once

#include <moai/transforms/MOAITransformBase.h>

// A transform in polar coordinates, which can be any prop's parent.
class Orbit : public MOAITransformBase {
  DECL_LUA_FACTORY(Orbit)

  enum : AttrId { ATTR_ANGLE = tuff::FirstAttrOf("Orbit") };

  Orbit() { RTTI_SINGLE(MOAITransformBase) }

  void RegisterLuaClass(USLuaState& state) override {
    MOAITransformBase::RegisterLuaClass(state);
    state.Constant("ATTR_ANGLE", ATTR_ANGLE);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAITransformBase::RegisterLuaFuncs(state);
    state.Method("setRadius", "Sets the distance from the origin.", LuaSetRadius)
        .Takes("radius: number")
        .Returns("");
  }

  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override {
    return id == ATTR_ANGLE ? op.ApplyField(mDegrees) : MOAITransformBase::ApplyAttrOp(id, op);
  }

 protected:
  void OnDepNodeUpdate() override {
    mLocalToWorldMtx =
        tuff::Affine3D::RotationZ(mDegrees) * tuff::Affine3D::Translation({mRadius, 0, 0});
  }

 private:
  static int LuaSetRadius(lua_State* L) {
    MOAI_LUA_SETUP(Orbit, "UN")
    self->mRadius = state.GetValue(2, 0.f);
    self->ScheduleUpdate();
    return 0;
  }

  float mDegrees = 0;
  float mRadius = 0;
};
