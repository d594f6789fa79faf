// A class's properties and operators. They are kept out of its member table, which is also the
// metatable of each instance's fields.
#include "uslua/USLuaClass.h"

#include "uslua/USLuaLeafCalls.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

constexpr std::array kOperators{"__add", "__sub", "__mul",    "__div",     "__mod",
                                "__pow", "__unm", "__concat", "__len",     "__eq",
                                "__lt",  "__le",  "__call",   "__tostring"};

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
  if (mSingleton)
    USRefuse<"binding.singletonProperty",
             "{} cannot be a property of a singleton; bind functions that get and set it">(
        accessor.GetFullName());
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
  for (const char* name : kOperators) {
    const USLuaScope scope(L);
    scope.PushField(memberTable, name);
    if (scope.IsNil(-1)) continue;
    const USLuaValue function{scope, scope.GetTop()};
    AffirmEvents(L, Events::Operators);
    scope.SetField(-1, name, function);
    scope.SetField(memberTable, name, nullptr);
  }
  for (const char* name : {"__index", "__newindex", "__gc"}) {
    const USLuaScope scope(L);
    scope.PushField(memberTable, name);
    if (USLuaMethod::FromClosure(L, -1))
      USWarn<"binding.reservedEvent", "{} cannot bind {}; use Property, or the destructor">(mName,
                                                                                            name);
  }
}

// Lua compares two objects only if they have the very same function for it. So the classes that
// inherit one share it, through the registry.
void USLuaClass::ShareComparisons(lua_State* L) const {
  for (const char* name : {"__eq", "__lt", "__le"}) {
    const USLuaScope scope(L);
    if (!PushEvents(L, Events::Operators)) return;
    const int operators = scope.GetTop();
    scope.PushField(operators, name);
    const USLuaValue own{scope, operators + 1};
    scope.Push(own);
    USLuaLeafCalls::Unwrap(L);
    const USLuaMethod* method = USLuaMethod::FromClosure(L, -1);
    const std::string key = method ? method->GetIdentity() : "";
    if (key.empty()) continue;
    scope.PushField(LUA_REGISTRYINDEX, key);
    if (scope.IsNil(-1)) {
      scope.SetField(LUA_REGISTRYINDEX, key, own);
    } else {
      scope.SetField(operators, name, USLuaValue{scope, scope.GetTop()});
    }
  }
}
