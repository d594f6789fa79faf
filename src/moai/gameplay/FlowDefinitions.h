#pragma once

#include <map>

#include "moai/core/MOAIContext.h"
#include "moai/data/DataFiles.h"

namespace tuff {

// An input or output of a flow node.
struct TUFF_API FlowPin {
  enum class Type : uint8_t { Number, Boolean, String, Object };

  // Refuses an unknown name.
  static Type ParseType(std::string_view name);
  const char* GetTypeName() const;

  std::string name;
  Type type;
};

struct FlowDefinition {
  std::string name;
  std::vector<FlowPin> inputs;
  std::vector<FlowPin> outputs;
  // Either a function, or a path such as "doors.open" that is looked up at each run.
  USLuaRef function;
  std::string functionPath;
};

// The kinds of flow node, by name. Nodes keep the definition that they were made from.
class TUFF_API FlowDefinitions : public Service<FlowDefinitions> {
 public:
  // Adds a definition, or replaces the one with the same name.
  void Define(FlowDefinition definition);
  // Refuses an unknown name.
  std::shared_ptr<const FlowDefinition> Require(const std::string& name) const;
  // Loads the definitions in a file, or in each .script_flow_nodes file of a folder.
  void Load(const std::string& path, Problems& problems);

 private:
  void LoadFile(const std::string& path, Problems& problems);

  std::map<std::string, std::shared_ptr<const FlowDefinition>> mDefinitions;
};

}  // namespace tuff
