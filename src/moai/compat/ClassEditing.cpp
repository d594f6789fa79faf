#include "moai/compat/ClassEditing.h"

#include "uslua/USLuaAdditions.h"

namespace tuff::compat {
namespace {

USLuaClass& ClassNamed(std::string_view name) {
  for (const auto& type : USLuaRuntime::Get().GetClasses()) {
    if (type->GetName() == name) return *type;
  }
  USRefuse("the class {} is not registered", name);
}

}  // namespace

void AddToClass(std::string_view className, Binding bind) {
  ClassNamed(className).BindStatics(bind);
}

void AddMethodsTo(std::string_view className, Binding bind) {
  ClassNamed(className).BindMembers(bind);
}

void AddMethodsBeside(const char* inheritedMethod, Binding bind) {
  USLuaRuntime::Get().GetService<USLuaAdditions>().Add(inheritedMethod, bind);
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
