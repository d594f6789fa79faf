#include "uslua/USLuaExtensions.h"

#include "uslua/USLuaRuntime.h"

void USLuaExtensions::Add(const Extension& extension) {
  USLuaRuntime& runtime = USLuaRuntime::Get();
  runtime.GetService<USLuaExtensions>().mExtensions.push_back(extension);
  for (const auto& luaClass : runtime.GetClasses()) {
    if (luaClass->GetType().DerivesFrom(*extension.base))
      luaClass->BindMissing(extension.table, extension.bind);
  }
}

void USLuaExtensions::BindAll(const USTypeInfo& type, Table table, USLuaState& state) {
  const auto* self = USLuaRuntime::Get().FindService<USLuaExtensions>();
  if (!self) return;
  for (const Extension& extension : self->mExtensions) {
    if (extension.table == table && type.DerivesFrom(*extension.base)) extension.bind(state);
  }
}
