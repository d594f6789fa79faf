#pragma once

#include "moai/animation/MOAINode.h"

// A node whose attributes are numbers with ids from 0, and whose update is a script's function.
class MOAIScriptNode : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIScriptNode)

 public:
  MOAIScriptNode() { RTTI_SINGLE(MOAINode) }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAINode::RegisterLuaFuncs(state);
    state.Method(
        "reserveAttrs", "Makes numeric attributes with the ids 0 to n - 1, all 0.",
        [](MOAIScriptNode& self, size_t count) { USReserve(self.mAttrs, count); }, "nAttributes",
        kUSLuaLeaf);
    state.Method(
        "setCallback", "Sets the function that gets the node at each update.",
        [](MOAIScriptNode& self, USLuaFunction callback) { self.mCallback.Set(self, callback); },
        Opt("onUpdate"));
  }

  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override {
    if (id >= mAttrs.size()) return false;
    mAttrs[id] = static_cast<float>(op.Apply(mAttrs[id]));
    return true;
  }

 protected:
  void OnDepNodeUpdate() override { mCallback.Call(*this); }

 private:
  std::vector<float> mAttrs;
  USLuaCallback mCallback;
};
