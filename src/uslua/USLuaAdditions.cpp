#include "uslua/USLuaAdditions.h"

#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

void CopyEntries(lua_State* L, int from, int to) {
  for (lua_pushnil(L); lua_next(L, from) != 0;) {
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, to);
  }
}

}  // namespace

void USLuaAdditions::Add(const char* inheritedMethod, USLuaClass::Binding bind) {
  mAdditions.push_back({inheritedMethod, bind});
  for (const auto& type : USLuaRuntime::Get().GetClasses()) mAdditions.back().ApplyTo(*type);
}

void USLuaAdditions::ApplyTo(USLuaClass& type) const {
  for (const Addition& addition : mAdditions) addition.ApplyTo(type);
}

void USLuaAdditions::Addition::ApplyTo(USLuaClass& type) const {
  const USLuaScope scope;
  type.PushMemberTable(scope);
  const int members = lua_gettop(scope);
  scope.PushField(members, inheritedMethod);
  if (scope.IsNil(-1)) return;
  lua_newtable(scope);
  const int own = lua_gettop(scope);
  CopyEntries(scope, members, own);
  type.BindMembers(bind);
  CopyEntries(scope, own, members);
}
