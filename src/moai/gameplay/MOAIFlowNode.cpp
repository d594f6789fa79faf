#include "moai/gameplay/MOAIFlowNode.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/core/ErrorRecovery.h"
#include "moai/gameplay/MOAIEventMgr.h"
#include "uslua/USLuaEmbedded.h"

using tuff::FlowPin;

namespace {

constexpr AttrId kFirstPinAttr = tuff::FirstAttrOf("MOAIFlowNode");

constexpr std::string_view kCallByPathSource =
#include "call_by_path.lua.inc"
    ;

struct FlowGlue : tuff::Service<FlowGlue> {
  USLuaRef callByPath = tuff::CompileLua(kCallByPathSource, "=MOAIFlowNode");
};

bool FitsPin(const FlowPin& pin, const tuff::AttrValue& value) {
  using Kind = tuff::AttrValue::Kind;
  if (pin.type == FlowPin::Type::String) return value.traitType == &USTypeInfo::Of<std::string>();
  return value.kind == (pin.type == FlowPin::Type::Object ? Kind::Object : Kind::Number);
}

}  // namespace

MOAIFlowNode::MOAIFlowNode(std::shared_ptr<const tuff::FlowDefinition> definition)
    : mDefinition(std::move(definition)) {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAINode)
  RTTI_END
  if (!mDefinition) return;
  for (const FlowPin& pin : mDefinition->inputs) mValues.emplace_back().pin = &pin;
  for (const FlowPin& pin : mDefinition->outputs) mValues.emplace_back().pin = &pin;
}

AttrId MOAIFlowNode::GetAttrId(std::string_view name) const {
  for (size_t i = 0; i < mValues.size(); ++i) {
    if (mValues[i].pin->name == name) return kFirstPinAttr + static_cast<AttrId>(i);
  }
  USRefuse<"flow.noPin", R"("{}" has no input or output "{}")", USLogId::AttributeNotFound>(
      mDefinition ? mDefinition->name : "", name);
}

const FlowPin& MOAIFlowNode::GetPin(std::string_view name) const {
  return *mValues[GetAttrId(name) - kFirstPinAttr].pin;
}

MOAIFlowNode::Value& MOAIFlowNode::GetValue(std::string_view name) {
  return mValues[GetAttrId(name) - kFirstPinAttr];
}

// A pin without a value passes nothing along a link, so the other end stays as it was.
bool MOAIFlowNode::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id - kFirstPinAttr >= mValues.size()) return false;
  Value& value = mValues[id - kFirstPinAttr];
  const bool writes = op.GetType() == MOAIAttrOp::SET || op.GetType() == MOAIAttrOp::ADD;
  if (writes && FitsPin(*value.pin, op.GetValue())) value.isSet = true;
  if (!value.isSet) return true;
  if (value.pin->type == FlowPin::Type::String)
    return op.CopyTrait(value.text) && op.ProvideTrait(value.text);
  if (value.pin->type == FlowPin::Type::Object) {
    USLuaObject* object = op.ApplyObject(value.object.Get());
    if (writes) value.object.Set(*this, object);
  } else {
    value.number = op.Apply(value.number);
  }
  return true;
}

void MOAIFlowNode::Assign(Value& value, USLuaValue source) {
  if (!source) {
    value.isSet = false;
    value.object.Clear();
    return;
  }
  const USLuaState& state = source.state;
  const FlowPin::Type type = value.pin->type;
  auto* object = state.GetLuaObject<USLuaObject>(source.index);
  if (type == FlowPin::Type::Object && object) {
    value.object.Set(*this, object);
  } else if (type == FlowPin::Type::String && source.GetType() == LUA_TSTRING) {
    value.text = state.GetValue<std::string>(source.index, {});
  } else if (type == FlowPin::Type::Number && source.GetType() == LUA_TNUMBER) {
    value.number = state.GetValue(source.index, 0.0);
  } else if (type == FlowPin::Type::Boolean && source.GetType() == LUA_TBOOLEAN) {
    value.number = state.GetValue(source.index, false) ? 1 : 0;
  } else {
    USRefuse<"flow.valueType", R"("{}" of "{}" has the type {}, got {})",
             USLogId::ParamTypeMismatch>(value.pin->name, mDefinition->name,
                                         value.pin->GetTypeName(), state.Describe(source.index));
  }
  value.isSet = true;
}

void MOAIFlowNode::PushValue(const USLuaState& state, const Value& value) {
  if (!value.isSet) return lua_pushnil(state);
  switch (value.pin->type) {
    case FlowPin::Type::Number:
      state.Push(value.number);
      break;
    case FlowPin::Type::Boolean:
      state.Push(value.number != 0);
      break;
    case FlowPin::Type::String:
      state.Push(value.text);
      break;
    case FlowPin::Type::Object:
      state.Push(value.object.Get());
      break;
  }
}

void MOAIFlowNode::SetInput(std::string_view name, USLuaValue value) {
  Assign(GetValue(name), value);
  ClearAttrLink(GetAttrId(name));
}

void MOAIFlowNode::LinkInput(std::string_view name, MOAINode& source, AttrId sourceId) {
  const FlowPin& pin = GetPin(name);
  const std::optional<tuff::AttrValue> offered = source.ReadAttr(sourceId);
  if (!offered) {
    USRefuse<"node.noAttribute", "{} has no attribute {}", USLogId::AttributeNotFound>(
        source.TypeName(), sourceId);
  }
  const auto* flow = source.AsType<MOAIFlowNode>();
  if (flow ? flow->mValues[sourceId - kFirstPinAttr].pin->type != pin.type
           : !FitsPin(pin, *offered)) {
    USRefuse<"flow.sourceType", R"("{}" of "{}" has the type {}, and its source has not)",
             USLogId::ParamTypeMismatch>(name, mDefinition->name, pin.GetTypeName());
  }
  SetAttrLink(GetAttrId(name), source, sourceId);
}

void MOAIFlowNode::SetTriggers(std::vector<std::string> eventNames) {
  mTriggers = std::move(eventNames);
  if (IsActive()) OnActivate();
}

void MOAIFlowNode::OnActivate() {
  for (const auto& listener : std::exchange(mTriggerListeners, {})) {
    if (listener) listener->Stop();
  }
  const auto onEvent = [self = USWeak<MOAIFlowNode>(this)](tuff::Event& event) {
    if (self) self->Trigger(event.GetLuaValue());
  };
  for (const std::string& name : mTriggers) {
    mTriggerListeners.emplace_back(MOAIEventMgr::AddListener(name, onEvent, this).Get());
  }
}

void MOAIFlowNode::OnUpdate(float /*step*/) {
  if (std::exchange(mMissedUpdate, false)) ScheduleUpdate();
}

void MOAIFlowNode::OnDepNodeUpdate() {
  if (!mTriggers.empty() || mPullingInputs) return;
  mMissedUpdate = !IsRunning();
  if (!mMissedUpdate) Run({});
}

void MOAIFlowNode::Trigger(const USLuaRef& payload) {
  const USLuaRuntime::Walk walk;
  UpdateWithoutRunning();
  Run(payload);
  // The function may have updated the dependents before its outputs existed, so they are marked
  // again.
  const bool hasNewInputs = IsUpdateScheduled();
  UpdateWithoutRunning();
  if (hasNewInputs) ScheduleUpdate();
}

// Pulls the inputs, and marks the dependents, which get the outputs in the node phase.
void MOAIFlowNode::UpdateWithoutRunning() {
  const bool wasPulling = std::exchange(mPullingInputs, true);
  ForceUpdate();
  mPullingInputs = wasPulling;
}

bool MOAIFlowNode::CallFunction(const USLuaScope& scope, const USLuaRef& payload) {
  const MOAIActionMgr::OnBehalfOf behalf(*this);
  const int function = scope.GetTop() + 1;
  if (mDefinition->function) {
    scope.Push(mDefinition->function);
  } else {
    scope.PushAll(FlowGlue::Get().callByPath, mDefinition->functionPath);
  }
  lua_createtable(scope, 0, static_cast<int>(mDefinition->inputs.size()));
  for (size_t i = 0; i < mDefinition->inputs.size(); ++i) {
    scope.Push(mValues[i].pin->name);
    PushValue(scope, mValues[i]);
    lua_rawset(scope, -3);
  }
  scope.Push(payload);
  return scope.DebugCall(scope.GetTop() - function, 1);
}

void MOAIFlowNode::Run(const USLuaRef& payload) {
  if (!mDefinition) return;
  const USLuaScope scope;
  const bool isReentered = std::exchange(mIsInFunction, true);
  const bool failed = !CallFunction(scope, payload);
  mIsInFunction = isReentered;
  if (failed) {
    if (tuff::ErrorRecovery::ShouldEndOwner(isReentered)) Stop();
    return;
  }
  const int result = scope.GetTop();
  if (!scope.GetValue(result, true)) return;
  try {
    for (size_t i = mDefinition->inputs.size(); i < mValues.size(); ++i) {
      scope.PushField(result, mValues[i].pin->name);
      if (!scope.IsNil(-1)) Assign(mValues[i], {scope, scope.GetTop()});
      lua_pop(scope, 1);
    }
    if (!mSignal.empty()) {
      MOAIEventMgr::Get().Post(tuff::Event(mSignal, USLuaRef(scope, result)));
    }
  } catch (const USLuaRefusal& refusal) {
    USWarn(refusal.Describe());
  }
}
