#include "uslua/USLuaClass.h"

#include <algorithm>
#include <cstring>

#include "uslua/USLuaChain.h"
#include "uslua/USLuaExtensions.h"
#include "uslua/USLuaLeafCalls.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

// Extend and its helpers run scripts' functions unprotected, so they keep no C++ object with a
// destructor on the stack.
namespace {

int ReturnUpvalue(lua_State* L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  return 1;
}

// table[key] = a closure over the values at `upvalues`.
void SetClosure(lua_State* L, int table, const char* key, lua_CFunction function,
                std::initializer_list<int> upvalues) {
  for (const int upvalue : upvalues) lua_pushvalue(L, upvalue);
  lua_pushcclosure(L, function, static_cast<int>(upvalues.size()));
  lua_setfield(L, table, key);
}

using tuff::chain::CopyEntries;

int PushCopy(lua_State* L, int table) {
  lua_newtable(L);
  CopyEntries(L, table, lua_gettop(L));
  return lua_gettop(L);
}

int ExtendFactory(lua_State* L);
int ExtendSingleton(lua_State* L);

void AddIdentity(lua_State* L, int name, int classTable, int memberTable, bool singleton) {
  SetClosure(L, classTable, "getClassName", ReturnUpvalue, {name});
  if (singleton) {
    SetClosure(L, classTable, "extend", ExtendSingleton, {classTable});
    return;
  }
  SetClosure(L, classTable, "extend", ExtendFactory, {classTable, memberTable});
  SetClosure(L, classTable, "getInterfaceTable", ReturnUpvalue, {memberTable});
  SetClosure(L, memberTable, "getClassName", ReturnUpvalue, {name});
  SetClosure(L, memberTable, "getClass", ReturnUpvalue, {classTable});
  lua_pushvalue(L, memberTable);
  lua_setfield(L, memberTable, "__index");
}

// Returns false if the call was refused, and raises the error in strict mode.
bool CheckExtendArguments(lua_State* L) {
  lua_settop(L, 2);
  if (lua_type(L, 1) == LUA_TSTRING) return true;
  USWarn<"class.name", "argument 1 (name) must be a string, got {}", USLogId::ParamTypeMismatch>(
      luaL_typename(L, 1));
  if (USLuaRuntime::Get().GetLog().FlushWarnings(L, "extend")) lua_error(L);
  return false;
}

void FinishExtend(lua_State* L, int classTable, std::initializer_list<int> arguments) {
  if (lua_isfunction(L, 2)) {
    lua_pushvalue(L, 2);
    for (const int argument : arguments) lua_pushvalue(L, argument);
    lua_call(L, static_cast<int>(arguments.size()), 0);
  }
  lua_pushvalue(L, 1);
  lua_pushvalue(L, classTable);
  lua_settable(L, LUA_GLOBALSINDEX);
}

// Upvalues: the parent's `new`, the new member table.
int NewExtended(lua_State* L) {
  // A constructor gets the arguments. A script's own `new` gets none, as in Moai.
  if (!lua_iscfunction(L, lua_upvalueindex(1))) lua_settop(L, 0);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, 1);
  auto* object = USLuaState(L).GetLuaObject<USLuaObject>(1);
  if (object && object->PushInstanceTable(L)) {
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_setmetatable(L, -2);
  }
  lua_settop(L, 1);
  return lua_isnil(L, 1) ? 0 : 1;
}

int ExtendFactory(lua_State* L) {
  if (!CheckExtendArguments(L)) return 0;
  const int superClass = lua_upvalueindex(1);
  const int superMembers = lua_upvalueindex(2);
  const int classTable = PushCopy(L, superClass);
  const int memberTable = PushCopy(L, superMembers);
  AddIdentity(L, 1, classTable, memberTable, false);
  lua_getfield(L, classTable, "new");
  if (!lua_isnil(L, -1))
    SetClosure(L, classTable, "new", NewExtended, {lua_gettop(L), memberTable});
  FinishExtend(L, classTable, {memberTable, classTable, superMembers, superClass});
  return 0;
}

// A C++ class has its own getInterfaceTable and extend, because both hand out its member table.
void ExposeClassAt(lua_State* L, int upvalue) {
  tuff::chain::ExposeMemberTable(
      L, *static_cast<USLuaClass*>(lua_touserdata(L, lua_upvalueindex(upvalue))));
}

int GetNativeInterface(lua_State* L) {
  ExposeClassAt(L, 2);
  return ReturnUpvalue(L);
}

int ExtendNative(lua_State* L) {
  ExposeClassAt(L, 3);
  return ExtendFactory(L);
}

int ExtendSingleton(lua_State* L) {
  if (!CheckExtendArguments(L)) return 0;
  const int classTable = PushCopy(L, lua_upvalueindex(1));
  AddIdentity(L, 1, classTable, 0, true);
  FinishExtend(L, classTable, {classTable, lua_upvalueindex(1)});
  return 0;
}

}  // namespace

// Upvalues: the class, the table of handles.
int USLuaClass::NewInstance(lua_State* L) {
  const auto& self = *static_cast<USLuaClass*>(lua_touserdata(L, lua_upvalueindex(1)));
  USLuaRuntime& runtime = USLuaRuntime::Get();
  runtime.SweepIfIdle();
  try {
    runtime.GetObjects().PushNew(L, *self.mFactory(), self, lua_upvalueindex(2));
    return 1;
  } catch (const USLuaRefusal& refusal) {
    USWarn(refusal.Describe());
  } catch (const std::exception& error) {
    USWarn<"call.exception", "{}">(error.what());
  }
  const bool raise = runtime.GetLog().FlushWarnings(L, self.mName + ".new");
  return raise ? lua_error(L) : 0;
}

void USLuaClass::Open(lua_State* L, USLuaObject& instance) {
  const USLuaScope scope(L);
  USLuaState state(L, this);
  state.Push(mName);
  const int name = lua_gettop(L);
  const int memberTable = name + 1;
  const int classTable = name + 2;

  lua_newtable(L);
  instance.USLuaObject::RegisterLuaFuncs(state);
  // Extensions come first, so that the class can replace, overload or remove their entries.
  USLuaExtensions::BindAll(*mType, Table::Members, state);
  instance.RegisterLuaFuncs(state);
  lua_settop(L, memberTable);
  MoveOperators(L, memberTable);
  lua_pushvalue(L, memberTable);
  mMemberTable = luaL_ref(L, LUA_REGISTRYINDEX);

  lua_newtable(L);
  lua_pushvalue(L, classTable);
  mClassTable = luaL_ref(L, LUA_REGISTRYINDEX);
  AddIdentity(L, name, classTable, memberTable, mSingleton != nullptr);
  if (!mSingleton) {
    lua_pushlightuserdata(L, this);
    const int self = lua_gettop(L);
    USLuaRuntime::Get().GetObjects().PushHandleTable(L);
    if (mFactory) SetClosure(L, classTable, "new", NewInstance, {self, self + 1});
    SetClosure(L, classTable, "getInterfaceTable", GetNativeInterface, {memberTable, self});
    SetClosure(L, classTable, "extend", ExtendNative, {classTable, memberTable, self});
    lua_pop(L, 2);
  }
  USLuaExtensions::BindAll(*mType, Table::Statics, state);
  instance.RegisterLuaClass(state);
  if (HasDefaultAmongConstructors()) AddDefaultConstructor(state);
  USLuaLeafCalls::Install(L, classTable);
  state.SetField(LUA_GLOBALSINDEX, mName, USLuaValue{state, classTable});
}

void USLuaClass::OpenAsGlobals(lua_State* L) {
  lua_pushvalue(L, LUA_GLOBALSINDEX);
  mClassTable = luaL_ref(L, LUA_REGISTRYINDEX);
}

// A saved game makes its objects with it.
void USLuaClass::AddDefaultConstructor(USLuaState& state) {
  const bool isBound = std::ranges::any_of(mMethods, [](const USLuaMethod& method) {
    return method.GetRole() == USLuaMethod::Role::Constructor &&
           (method.GetParams().empty() || method.GetParams().front().declared.optional);
  });
  if (isBound) return;
  const auto make = [factory = mFactory] { return USRef<USLuaObject>(factory()); };
  state
      .Bind<decltype(make), USLuaMethod::Receiver::None>("new", "Makes an instance.",
                                                         USLuaMethod::Role::Constructor, make)
      .Returns(mName.c_str());
}

void USLuaClass::BindMissing(Table table, Binding bind) {
  const USLuaScope scope;
  table == Table::Statics ? PushClassTable(scope) : PushMemberTable(scope);
  const int index = lua_gettop(scope);
  const int own = PushCopy(scope, index);
  lua_pushvalue(scope, index);
  USLuaState state(scope, this);
  bind(state);
  CopyEntries(scope, own, index);
  if (table == Table::Statics || mIsInUse) USLuaLeafCalls::Install(scope, index);
}

// LuaJIT's wrappers of leaf methods are made at a class's first use. A game uses few of the
// classes, and wrappers for all of them would treble Lua's heap.
void USLuaClass::BeginUse(lua_State* L) const {
  const USLuaScope scope(L);
  mIsInUse = true;
  PushMemberTable(L);
  USLuaLeafCalls::Install(L, lua_gettop(L));
  for (const Events events : {Events::Getters, Events::Setters, Events::Operators}) {
    if (PushEvents(L, events)) USLuaLeafCalls::Install(L, lua_gettop(L));
  }
  ShareComparisons(L);
  lua_checkstack(L, LUA_MINSTACK);
  tuff::chain::MakeSharedMetatable(L, *this);
  mTableMaker = luaL_ref(L, LUA_REGISTRYINDEX);
  mSharedMetatable = luaL_ref(L, LUA_REGISTRYINDEX);
}

USLuaMethod& USLuaClass::AddMethod(lua_State* L, USLuaMethod method) {
  using Role = USLuaMethod::Role;
  if (method.GetRole() == Role::Getter || method.GetRole() == Role::Setter) {
    USLuaMethod& accessor = mMethods.emplace_back(std::move(method));
    AddAccessor(L, accessor);
    return accessor;
  }
  const bool overload = method.GetRole() == Role::Constructor
                            ? std::exchange(mHasConstructors, true)
                            : method.GetRole() == Role::Overload;
  const auto sameName = [&](const USLuaMethod& other) {
    return std::strcmp(other.GetName(), method.GetName()) == 0;
  };
  const auto last =
      overload ? std::find_if(mMethods.rbegin(), mMethods.rend(), sameName) : mMethods.rend();
  USLuaMethod* previous = last == mMethods.rend() ? nullptr : &*last;
  USLuaMethod& added = mMethods.emplace_back(std::move(method));
  if (previous) {
    previous->SetNextOverload(added);
    USLuaLeafCalls::Uninstall(L, lua_gettop(L), added.GetName());
    return added;
  }
  lua_pushstring(L, added.GetName());
  added.PushClosure(L);
  lua_rawset(L, -3);
  return added;
}

void USLuaClass::AddField(lua_State* L, const char* name, const char* type, const char* doc) {
  PushClassTable(L);
  const bool inClassTable = lua_rawequal(L, -1, -2) != 0;
  lua_pop(L, 1);
  mFields.push_back({name, type, doc, inClassTable});
}
