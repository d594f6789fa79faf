// A class's properties and operators. They are kept out of its member table, which is also the
// metatable of each instance's fields.
#include "uslua/USLuaClass.h"

#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

constexpr std::array kComparisons{"__eq", "__lt", "__le"};
constexpr std::array kOtherOperators{"__add", "__sub",    "__mul", "__div",  "__mod",     "__pow",
                                     "__unm", "__concat", "__len", "__call", "__tostring"};

// Lua compares two objects only if they have the very same function for it. So the classes that
// inherit one share a closure. This replaces the one on top of the stack with that.
void ShareComparison(lua_State* L) {
  const USLuaMethod* method = USLuaMethod::FromClosure(L, -1);
  if (!method || method->GetNextOverload()) return;
  void* key = const_cast<void*>(method->GetCode());
  lua_pushlightuserdata(L, key);
  lua_rawget(L, LUA_REGISTRYINDEX);
  if (lua_isfunction(L, -1)) return lua_replace(L, -2);
  lua_pop(L, 1);
  lua_pushlightuserdata(L, key);
  lua_pushvalue(L, -2);
  lua_rawset(L, LUA_REGISTRYINDEX);
}

int RefuseSetting(lua_State* /*L*/) { USRefuse<"property.readOnly", "it can only be read">(); }

}  // namespace

bool USLuaClass::PushEvents(lua_State* L, Events events) const {
  if (HasEvents(events)) lua_rawgeti(L, LUA_REGISTRYINDEX, mEvents[static_cast<size_t>(events)]);
  return HasEvents(events);
}

void USLuaClass::AffirmEvents(lua_State* L, Events events) {
  if (PushEvents(L, events)) return;
  lua_newtable(L);
  lua_pushvalue(L, -1);
  mEvents[static_cast<size_t>(events)] = luaL_ref(L, LUA_REGISTRYINDEX);
}

void USLuaClass::AddAccessor(lua_State* L, USLuaMethod& accessor) {
  if (mClassTable != LUA_NOREF)
    USRefuse<"binding.propertyPlace", "{} is a property, so bind it in RegisterLuaFuncs">(
        accessor.GetFullName());
  const USLuaScope scope(L);
  const auto store = [&](Events events, USLuaMethod& method) {
    AffirmEvents(L, events);
    method.PushClosure(L);
    lua_setfield(L, -2, method.GetName());
  };
  if (accessor.GetRole() == USLuaMethod::Role::Setter) return store(Events::Setters, accessor);
  store(Events::Getters, accessor);
  store(Events::Setters, mMethods.emplace_back(*this, accessor.GetName(), "",
                                               USLuaMethod::Receiver::None, RefuseSetting));
}

void USLuaClass::MoveOperators(lua_State* L, int memberTable) {
  const auto move = [&](const char* name, bool isComparison) {
    const USLuaScope scope(L);
    scope.PushField(memberTable, name);
    if (scope.IsNil(-1)) return;
    if (isComparison) ShareComparison(L);
    const USLuaValue function{scope, scope.GetTop()};
    AffirmEvents(L, Events::Operators);
    scope.SetField(-1, name, function);
    scope.SetField(memberTable, name, nullptr);
  };
  for (const char* name : kComparisons) move(name, true);
  for (const char* name : kOtherOperators) move(name, false);
  for (const char* name : {"__index", "__newindex", "__gc"}) {
    const USLuaScope scope(L);
    scope.PushField(memberTable, name);
    if (USLuaMethod::FromClosure(L, -1))
      USWarn<"binding.reservedEvent", "{} cannot bind {}; use Property, or the destructor">(mName,
                                                                                            name);
  }
}
