#include "moai/core/ClassExtensions.h"

namespace tuff {
namespace {

bool DerivesFrom(const USTypeInfo& type, const USTypeInfo& base) {
  std::vector<const USTypeInfo*> ancestors{&type};
  for (size_t i = 0; i < ancestors.size(); ++i) {
    if (ancestors[i] == &base) return true;
    for (const USTypeInfo* next : ancestors[i]->GetBases()) ancestors.push_back(next);
  }
  return false;
}

}  // namespace

void ClassExtensions::Add(const USTypeInfo& base, Bind bind) {
  mExtensions.emplace_back(&base, bind);
  for (const auto& luaClass : USLuaRuntime::Get().GetClasses()) {
    if (!DerivesFrom(luaClass->GetType(), base)) continue;
    const USLuaScope scope;
    luaClass->PushMemberTable(scope);
    USLuaState state(scope, luaClass.get());
    bind(state);
  }
}

void ClassExtensions::Apply(const USTypeInfo& base, USLuaState& state) const {
  for (const auto& [extended, bind] : mExtensions) {
    if (extended == &base) bind(state);
  }
}

}  // namespace tuff
