#include "moai/gameplay/FlowDefinitions.h"

#include <algorithm>

#include "moai/files/FileSystem.h"

namespace tuff {
namespace {

constexpr std::array kPinTypeNames{"number", "boolean", "string", "object"};
constexpr size_t kMaxPins = 256;  // The number of attribute ids that one class may use.

std::vector<FlowPin> ReadPins(const SjsonValue& entry, const char* key) {
  std::vector<FlowPin> pins;
  for (const SjsonValue& pin : entry.GetItems(key, SjsonValue::Kind::Object)) {
    try {
      pins.push_back(
          {pin.key, FlowPin::ParseType(pin.Require(SjsonValue::Kind::String, "a type").text)});
    } catch (const USLuaRefusal& refusal) {
      throw SjsonError(pin.line, refusal.what());
    }
  }
  return pins;
}

}  // namespace

FlowPin::Type FlowPin::ParseType(std::string_view name) {
  if (name == "bool") return Type::Boolean;
  if (name == "unit") return Type::Object;
  const auto known = std::find(kPinTypeNames.begin(), kPinTypeNames.end(), name);
  if (known == kPinTypeNames.end()) {
    USRefuse<"flow.type", "unknown type \"{}\"; the types are number, boolean, string and object">(
        name);
  }
  return static_cast<Type>(known - kPinTypeNames.begin());
}

const char* FlowPin::GetTypeName() const { return kPinTypeNames[static_cast<size_t>(type)]; }

void FlowDefinitions::Define(FlowDefinition definition) {
  if (definition.inputs.size() + definition.outputs.size() > kMaxPins) {
    USRefuse<"flow.pinCount", "a node may have {} inputs and outputs at most">(kMaxPins);
  }
  for (const FlowPin& input : definition.inputs) {
    for (const FlowPin& output : definition.outputs) {
      if (input.name == output.name)
        USRefuse<"flow.pinTwice", "\"{}\" is both an input and an output">(input.name);
    }
  }
  auto& slot = mDefinitions[definition.name];
  slot = std::make_shared<const FlowDefinition>(std::move(definition));
}

std::shared_ptr<const FlowDefinition> FlowDefinitions::Require(const std::string& name) const {
  const auto entry = mDefinitions.find(name);
  if (entry == mDefinitions.end())
    USRefuse<"flow.undefinedNode", "no node called \"{}\" has been defined">(name);
  return entry->second;
}

void FlowDefinitions::Load(const std::string& path, Problems& problems) {
  if (!FileSystem::Get().IsFolder(path)) return LoadFile(path, problems);
  for (const std::string& file : ListFiles(path, {".script_flow_nodes"}, problems)) {
    LoadFile(file, problems);
  }
}

void FlowDefinitions::LoadFile(const std::string& path, Problems& problems) {
  using Kind = SjsonValue::Kind;
  const std::optional<SjsonValue> document = ReadDataFile(path, problems);
  if (!document) return;
  problems.Catch(path, 1, [&] {
    for (const SjsonValue& entry : document->Get("nodes", Kind::Array).items) {
      problems.Catch(path, entry.line, [&] {
        entry.AllowOnlyKeys({"name", "function", "args", "returns", "brief", "category"});
        Define({.name = entry.Get("name", Kind::String).text,
                .inputs = ReadPins(entry, "args"),
                .outputs = ReadPins(entry, "returns"),
                .function = {},
                .functionPath = entry.Get("function", Kind::String).text});
      });
    }
  });
}

}  // namespace tuff
