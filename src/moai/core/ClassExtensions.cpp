#include "moai/core/ClassExtensions.h"

namespace tuff {

void ClassExtensions::Add(const USTypeInfo& base, Bind bind) {
  mExtensions.emplace_back(&base, bind);
  for (const auto& luaClass : USLuaRuntime::Get().GetClasses()) {
    if (luaClass->GetType().DerivesFrom(base)) luaClass->BindMembers(bind);
  }
}

void ClassExtensions::Apply(const USTypeInfo& base, USLuaState& state) const {
  for (const auto& [extended, bind] : mExtensions) {
    if (extended == &base) bind(state);
  }
}

}  // namespace tuff
