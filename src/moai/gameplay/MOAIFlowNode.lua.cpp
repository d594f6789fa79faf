#include "moai/gameplay/MOAIFlowNode.h"

#include <algorithm>

#include "moai/gameplay/FlowWiring.h"

namespace {

// Visits the entries of an optional table whose keys must be names.
template <class Visit>
void ForEachNamed(USLuaTable table, Visit visit) {
  if (!table) return;
  const USLuaScope scope(table.state);
  for (lua_pushnil(scope); lua_next(scope, table.index) != 0; lua_pop(scope, 1)) {
    if (!scope.IsType(-2, LUA_TSTRING))
      USRefuse<"flow.pinName", "inputs and outputs must have strings for names">();
    visit(scope.GetValue<std::string>(-2, {}), USLuaValue{scope, scope.GetTop()});
  }
}

std::vector<tuff::FlowPin> PinsFromLua(USLuaTable types) {
  std::vector<tuff::FlowPin> pins;
  ForEachNamed(types, [&](const std::string& name, USLuaValue type) {
    pins.push_back({name, tuff::FlowPin::ParseType(type.state.GetValue<std::string>(
                              type.index, type.state.Describe(type.index)))});
  });
  // The pins are sorted, because a table's order differs from run to run and attribute ids must
  // not.
  std::sort(pins.begin(), pins.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return pins;
}

void DefineFlowNode(std::string name, USLuaTable inputs, USLuaValue function, USLuaTable outputs) {
  tuff::FlowDefinition definition{
      std::move(name), PinsFromLua(inputs), PinsFromLua(outputs), {}, {}};
  if (function.GetType() == LUA_TFUNCTION) {
    definition.function = USLuaRef(function);
  } else if (function.GetType() == LUA_TSTRING) {
    definition.functionPath = function.state.GetValue<std::string>(function.index, {});
  } else {
    USRefuse<"flow.function", "argument 3 (func) must be a function or the name of one",
             USLogId::ParamTypeMismatch>();
  }
  tuff::FlowDefinitions::Get().Define(std::move(definition));
}

USRef<MOAIFlowNode> CreateFlowNode(const std::string& name, USLuaTable inputs) {
  USRef<MOAIFlowNode> node = USNew<MOAIFlowNode>(tuff::FlowDefinitions::Get().Require(name));
  ForEachNamed(inputs,
               [&](const std::string& key, USLuaValue value) { node->SetInput(key, value); });
  node->Start();
  return node;
}

USLuaPushed LoadFlowDefinitions(const std::string& path, USLuaArgs stack) {
  tuff::Problems problems;
  tuff::FlowDefinitions::Get().Load(path, problems);
  return problems.PushOutcome(stack.state);
}

USLuaPushed LoadFlowWiring(const std::string& path, USLuaTable objects, USLuaArgs stack) {
  tuff::Problems problems;
  const USLuaRef nodes = tuff::LoadWiring(path, USLuaRef(objects), problems);
  stack.state.Push(nodes);
  return {problems.GetText().empty() ? 1 : 1 + stack.state.Push(problems.GetText())};
}

void SetTriggersFromLua(MOAIFlowNode& self, USLuaArgs names) {
  std::vector<std::string> triggers;
  for (int index = names.first; index < names.first + names.count; ++index) {
    if (names.state.IsNil(index)) continue;
    if (!names.state.IsType(index, LUA_TSTRING)) names.state.RefuseValue(index, "string");
    triggers.push_back(names.state.GetValue<std::string>(index, {}));
  }
  self.SetTriggers(std::move(triggers));
}

}  // namespace

void MOAIFlowNode::RegisterScriptNodeFuncs(USLuaState& state) {
  state.Function<&CreateFlowNode>("create", "Makes and starts a flow node of a defined kind.",
                                  "name", Opt("inputs"));
  state.Function<&DefineFlowNode>(
      "define", "Defines a kind of flow node. Inputs and outputs map names to types.", "name",
      "inputs", "func", Opt("outputs"));
  state
      .Function<&LoadFlowDefinitions>(
          "loadDefinitions",
          "Defines the kinds of flow node in an SJSON file, or a folder of them.", "path",
          kUSLuaStack)
      .Returns("boolean?, string?");
  state
      .Function<&LoadFlowWiring>(
          "loadWiring", "Makes and wires the flow nodes of an SJSON file. Returns them by id.",
          "path", Opt("objects"), kUSLuaStack)
      .Returns("table<string, MOAIFlowNode>?, string?");
}

void MOAIFlowNode::RegisterLuaClass(USLuaState& state) {
  MOAINode::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIFlowNode::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.MethodOverload(
      "clearAttrLink", "The same for an input's name.",
      [](MOAIFlowNode& self, std::string_view name) { self.ClearAttrLink(self.GetAttrId(name)); },
      "name");
  state
      .MethodOverload(
          "getAttr", "Returns the value of a named input or output; nil if it has none.",
          [](MOAIFlowNode& self, std::string_view name, USLuaArgs stack) {
            PushValue(stack.state, self.GetValue(name));
            return USLuaPushed{1};
          },
          "name", kUSLuaStack)
      .Returns("any");
  state.Method<&MOAIFlowNode::GetAttrId>("getAttrID",
                                         "Returns the attribute id of an input or output.", "name");
  state.MethodOverload(
      "setAttr", "Sets a named input and removes its link; nil disconnects it.",
      [](MOAIFlowNode& self, std::string_view name, USLuaValue value) {
        self.SetInput(name, value);
        self.ScheduleUpdate();
      },
      "name", Opt("value"));
  state.MethodOverload<&MOAIFlowNode::LinkInput>(
      "setAttrLink", "Makes a named input follow another node's attribute.", "name", "sourceNode",
      "sourceAttrID");
  state.MethodOverload(
      "setAttrLink", "Makes a named input follow another flow node's output.",
      [](MOAIFlowNode& self, std::string_view name, MOAIFlowNode& source, std::string_view output) {
        self.LinkInput(name, source, source.GetAttrId(output));
      },
      "name", "sourceNode", "output");
  state.Method<&MOAIFlowNode::SetSignal>(
      "setSignal", "Sets the event to post after each run that does not return false.",
      Opt("eventName", ""), kUSLuaLeaf);
  state
      .Method<&SetTriggersFromLua>(
          "setTrigger", "Sets the events that run the node. With none it runs when it updates.",
          "...")
      .Takes("...: string");
  state.Method(
      "trigger", "Runs the node now.",
      [](MOAIFlowNode& self, USLuaValue payload) { self.Trigger(USLuaRef(payload)); },
      Opt("payload"));
}
