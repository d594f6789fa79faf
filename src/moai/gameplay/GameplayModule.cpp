#include "moai/animation/MOAIScriptNode.h"
#include "moai/gameplay/Components.h"
#include "moai/gameplay/MOAIEventMgr.h"
#include "moai/gameplay/MOAIFlowNode.h"
#include "moai/scene/MOAIProp.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void StartGameplay() {
  USLuaRegister<MOAIEventListener, MOAIEventMgr, MOAIFlowNode, MOAIScriptAction>();
  USLuaExtensions::AddMembers<MOAIProp>(Components::RegisterPropFuncs);
  USLuaExtensions::AddStatics<MOAIScriptNode>(MOAIFlowNode::RegisterScriptNodeFuncs);
}

}  // namespace

Module GameplayModule() { return {.start = StartGameplay}; }

}  // namespace tuff
