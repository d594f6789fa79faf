#pragma once

#include "moai/animation/MOAINode.h"

// A node whose attributes are numbers with ids from 0, and whose update is a script's function.
class MOAIScriptNode : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIScriptNode)

 public:
  MOAIScriptNode();
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

 protected:
  void OnDepNodeUpdate() override;

 private:
  std::vector<float> mAttrs;
  USLuaCallback mCallback;
};
