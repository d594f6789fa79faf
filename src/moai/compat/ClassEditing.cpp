#include "moai/compat/ClassEditing.h"

namespace tuff::compat {
namespace {

void BindInto(std::string_view className, void (USLuaClass::*pushTable)(lua_State*) const,
              Binding bind) {
  for (const auto& type : USLuaRuntime::Get().GetClasses()) {
    if (type->GetName() != className) continue;
    const USLuaScope scope;
    USLuaState state(scope, type.get());
    ((*type).*pushTable)(state);
    return bind(state);
  }
  USRefuse("the class {} is not registered", className);
}

}  // namespace

void AddToClass(std::string_view className, Binding bind) {
  BindInto(className, &USLuaClass::PushClassTable, bind);
}

void AddMethodsTo(std::string_view className, Binding bind) {
  BindInto(className, &USLuaClass::PushMemberTable, bind);
}

void AddMethodsBeside(const char* inheritedMethod, Binding bind) {
  for (const auto& type : USLuaRuntime::Get().GetClasses()) {
    const USLuaScope scope;
    USLuaState state(scope, type.get());
    type->PushMemberTable(state);
    state.PushField(-1, inheritedMethod);
    if (state.IsNil(-1)) continue;
    lua_pop(state, 1);
    bind(state);
  }
}

void Alias(const USLuaState& state, const char* alias, const char* original) {
  state.Push(std::string_view(alias));
  state.PushField(-2, original);
  lua_rawset(state, -3);
}

void AliasGlobal(const char* alias, const char* original) {
  USLuaScope().SetField(LUA_GLOBALSINDEX, alias, USLuaRef::GetGlobal(original));
}

}  // namespace tuff::compat
