#include "moai/gameplay/FlowWiring.h"

#include "moai/animation/MOAITimer.h"
#include "moai/gameplay/MOAIFlowNode.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

class Wirer {
 public:
  using Kind = SjsonValue::Kind;

  explicit Wirer(const USLuaRef& objects) : mObjects(objects) {}
  const USLuaRef& GetNodes() const { return mNodes; }

  // Makes an object's contacts or keys post an event.
  void AddEvent(const SjsonValue& entry) {
    entry.AllowOnlyKeys({"name", "contact", "phase", "keys"});
    const USLuaRef relay = USLuaRef::GetGlobal("MOAIEventMgr")["relay"]
                               .Call(entry.Get("name", Kind::String).text)
                               .value_or(USLuaRef());
    if (!entry.Find("contact") == !entry.Find("keys")) {
      USRefuse<"flow.eventKind", R"(an event needs either "contact" or "keys")">();
    }
    if (entry.Find("contact")) return RelayContacts(entry, relay);
    const std::string& name = entry.Get("keys", Kind::String).text;
    auto* timer = Require(name).AsObject<MOAITimer>();
    if (!timer) USRefuse<"flow.notTimer", "\"{}\" must be a MOAITimer or MOAIAnim">(name);
    const USLuaScope scope;
    scope.Push(relay);
    timer->SetListener(MOAITimer::EVENT_TIMER_KEYFRAME, {{scope, scope.GetTop()}});
  }

  void AddNode(const SjsonValue& entry) {
    entry.AllowOnlyKeys({"id", "type", "inputs", "trigger", "signal"});
    const auto node =
        USNew<MOAIFlowNode>(FlowDefinitions::Get().Require(entry.Get("type", Kind::String).text));
    for (const SjsonValue& input : entry.GetItems("inputs", Kind::Object)) SetInput(*node, input);
    if (entry.Find("signal")) node->SetSignal(entry.Get("signal", Kind::String).text);
    node->SetTriggers(ReadTriggers(entry));
    if (entry.Find("id")) {
      const std::string& id = entry.Get("id", Kind::String).text;
      if (mNodes[id] || mObjects[id])
        USRefuse<"flow.nameTaken", "the name \"{}\" is already taken">(id);
      mNodes.Set(id, node);
    }
    node->Start();
    node->ScheduleUpdate();
  }

  void AddLink(const SjsonValue& entry) {
    entry.AllowOnlyKeys({"from", "to"});
    const End from = FindEnd(entry.Get("from", Kind::String).text);
    const End to = FindEnd(entry.Get("to", Kind::String).text);
    if (auto* flow = to.node->AsType<MOAIFlowNode>()) {
      flow->LinkInput(to.attrName, *from.node, from.attr);
    } else if (from.node->HasAttr(from.attr)) {
      to.node->SetAttrLink(to.attr, *from.node, from.attr);
    } else {
      USRefuse<"flow.linkSource", "{} cannot be the source of a link">(from.attrName);
    }
  }

 private:
  struct End {
    MOAINode* node;
    AttrId attr;
    std::string attrName;
  };

  USLuaRef Require(const std::string& name) const {
    USLuaRef object = mNodes[name] ? mNodes[name] : mObjects[name];
    if (!object.AsObject<USLuaObject>())
      USRefuse<"flow.unknownName", "there is no object or node \"{}\"">(name);
    return object;
  }

  // Resolves "name.attribute" to a flow node's input or output, or to an attribute that the
  // object's class has a constant for.
  End FindEnd(const std::string& text) const {
    const size_t dot = text.rfind('.');
    if (dot == std::string::npos)
      USRefuse<"flow.attributePath", R"(expected "name.attribute", got "{}")">(text);
    const std::string name = text.substr(0, dot);
    const std::string attrName = text.substr(dot + 1);
    auto* node = Require(name).AsObject<MOAINode>();
    if (!node) USRefuse<"flow.noAttributes", "\"{}\" has no attributes">(name);
    if (const auto* flow = node->AsType<MOAIFlowNode>()) {
      return {node, flow->GetAttrId(attrName), attrName};
    }
    const USLuaScope scope;
    USLuaRuntime::Get().GetClassOf(*node).PushClassTable(scope);
    constexpr AttrId kMissing = UINT32_MAX;
    const AttrId attr = scope.GetField(-1, attrName, kMissing);
    if (attr == kMissing)
      USRefuse<"node.noAttribute", "{} has no attribute {}", USLogId::AttributeNotFound>(
          node->TypeName(), attrName);
    return {node, attr, attrName};
  }

  // The handler is set through Lua, because Box2D is an optional part of the engine.
  void RelayContacts(const SjsonValue& entry, const USLuaRef& relay) const {
    const std::string& name = entry.Get("contact", Kind::String).text;
    const USLuaRef fixture = Require(name);
    if (fixture.AsObject<USLuaObject>()->TypeName() != "MOAIBox2DFixture") {
      USRefuse<"flow.notFixture", "\"{}\" must be a MOAIBox2DFixture">(name);
    }
    const std::string phase = entry.Find("phase") ? entry.Get("phase", Kind::String).text : "begin";
    if (phase != "begin" && phase != "end")
      USRefuse<"flow.phase", R"(the phase must be "begin" or "end")">();
    IndexProtected(fixture, "setCollisionHandler")
        .Call(fixture, relay,
              USLuaRef::GetGlobal("MOAIBox2DArbiter")[phase == "begin" ? "BEGIN" : "END"]);
  }

  void SetInput(MOAIFlowNode& node, const SjsonValue& input) const {
    try {
      const USLuaScope scope;
      if (input.kind == Kind::Null) {
        scope.Push(nullptr);
      } else if (node.GetPin(input.key).type == FlowPin::Type::Object) {
        scope.Push(Require(input.Require(Kind::String, "an object's name").text));
      } else if (input.kind == Kind::String) {
        scope.Push(input.text);
      } else if (input.kind == Kind::Boolean) {
        scope.Push(input.number != 0);
      } else {
        scope.Push(input.Require(Kind::Number, "an input that is no string or boolean").number);
      }
      node.SetInput(input.key, {scope, scope.GetTop()});
    } catch (const USLuaRefusal& refusal) {
      throw SjsonError(input.line, refusal.what());
    }
  }

  static std::vector<std::string> ReadTriggers(const SjsonValue& entry) {
    const SjsonValue* trigger = entry.Find("trigger");
    if (!trigger) return {};
    if (trigger->kind != Kind::Array) return {trigger->Require(Kind::String, "a trigger").text};
    std::vector<std::string> names;
    for (const SjsonValue& each : trigger->items) {
      names.push_back(each.Require(Kind::String, "a trigger").text);
    }
    return names;
  }

  const USLuaRef& mObjects;
  USLuaRef mNodes = USLuaRef::NewTable();
};

}  // namespace

USLuaRef LoadWiring(const std::string& path, const USLuaRef& objects, Problems& problems) {
  const std::optional<SjsonValue> document = ReadDataFile(path, problems);
  if (!document) return {};
  const USLuaRuntime::Walk walk;
  problems.Catch(path, 1, [&] {
    document->AllowOnlyKeys({"version", "events", "nodes", "links"});
  });
  Wirer wirer(objects);
  const auto wire = [&](const char* section, void (Wirer::*add)(const SjsonValue&)) {
    problems.Catch(path, 1, [&] {
      for (const SjsonValue& entry : document->GetItems(section, SjsonValue::Kind::Array)) {
        problems.Catch(path, entry.line, [&] { (wirer.*add)(entry); });
      }
    });
  };
  wire("events", &Wirer::AddEvent);
  wire("nodes", &Wirer::AddNode);
  wire("links", &Wirer::AddLink);
  return wirer.GetNodes();
}

}  // namespace tuff
