#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/gameplay/FlowDefinitions.h"
#include "moai/gameplay/MOAIEventListener.h"

// A flow node wraps a script's function, whose named inputs and outputs become attributes. It runs
// on its trigger events or, if it has none, whenever the node updates. Like a timer it is also an
// action, so a scope pauses and ends it.
class TUFF_API MOAIFlowNode : public MOAIAction, public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIFlowNode)

 public:
  explicit MOAIFlowNode(std::shared_ptr<const tuff::FlowDefinition> definition = nullptr);
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  // Adds define, create and the loaders to MOAIScriptNode's class table.
  static void RegisterScriptNodeFuncs(USLuaState& state);
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;
  bool IsDone() override { return !IsActive(); }

  // Each of these refuses a name that the node lacks, or a value or source of another type.
  AttrId GetAttrId(std::string_view name) const;
  const tuff::FlowPin& GetPin(std::string_view name) const;
  // A nil value disconnects the input. The node is not marked for an update.
  void SetInput(std::string_view name, USLuaValue value);
  void LinkInput(std::string_view name, MOAINode& source, AttrId sourceId);

  void SetTriggers(std::vector<std::string> eventNames);
  // Sets the event to post after each run in which the function does not return false; "" is none.
  void SetSignal(std::string eventName) { mSignal = std::move(eventName); }
  // Brings the inputs up to date, and runs the function now.
  void Trigger(const USLuaRef& payload);

 protected:
  void OnActivate() override;
  void OnUpdate(float step) override;
  void OnDepNodeUpdate() override;
  bool HasSucceeded() override { return false; }

 private:
  struct Value {
    const tuff::FlowPin* pin = nullptr;
    bool isSet = false;
    double number = 0;
    std::string text;
    USLuaMember<USLuaObject> object;
  };

  Value& GetValue(std::string_view name);
  void Assign(Value& value, USLuaValue source);
  static void PushValue(const USLuaState& state, const Value& value);
  void UpdateWithoutRunning();
  void Run(const USLuaRef& payload);
  bool CallFunction(const USLuaScope& scope, const USLuaRef& payload);

  std::shared_ptr<const tuff::FlowDefinition> mDefinition;
  std::vector<Value> mValues;  // The inputs, then the outputs.
  std::vector<std::string> mTriggers;
  std::vector<USWeak<MOAIEventListener>> mTriggerListeners;
  std::string mSignal;
  bool mPullingInputs = false;
  bool mIsInFunction = false;
  bool mMissedUpdate = false;
};
