#pragma once

#include <moai/animation/MOAINode.h>

// A node with an attribute that eases and links can drive, and one derived from it.
class Oscillator : public virtual MOAINode {
  DECL_LUA_FACTORY(Oscillator)

  enum : AttrId { ATTR_PHASE = tuff::FirstAttrOf("Oscillator"), ATTR_VALUE };

  Oscillator() { RTTI_SINGLE(MOAINode) }

  void RegisterLuaClass(USLuaState& state) override {
    MOAINode::RegisterLuaClass(state);
    state.Constant("ATTR_PHASE", ATTR_PHASE);
    state.Constant("ATTR_VALUE", ATTR_VALUE);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAINode::RegisterLuaFuncs(state);
    state.Method<&Oscillator::SetAmplitude>("setAmplitude", "Sets the largest value.", "amplitude");
  }

  void SetAmplitude(float amplitude) {
    mAmplitude = amplitude;
    ScheduleUpdate();
  }

  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override {
    if (id == ATTR_PHASE) return op.ApplyField(mDegrees);
    if (id == ATTR_VALUE) return op.ApplyReadOnly(mValue);
    return MOAINode::ApplyAttrOp(id, op);
  }

 protected:
  void OnDepNodeUpdate() override { mValue = mAmplitude * tuff::SinCosDegrees(mDegrees).sin; }

 private:
  float mDegrees = 0;
  float mAmplitude = 1;
  float mValue = 0;
};
