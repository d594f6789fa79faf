#pragma once

#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Methods that a higher folder adds to a lower class. Member tables are flat, so they go into every
// class derived from it, whenever that is registered.
class ClassExtensions : public Service<ClassExtensions> {
 public:
  using Bind = USLuaClass::Binding;

  void Add(const USTypeInfo& base, Bind bind);
  // For the RegisterLuaFuncs of `base`.
  void Apply(const USTypeInfo& base, USLuaState& state) const;

 private:
  std::vector<std::pair<const USTypeInfo*, Bind>> mExtensions;
};

}  // namespace tuff
