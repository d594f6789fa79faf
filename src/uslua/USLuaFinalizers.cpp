#include "uslua/USLuaFinalizers.h"

#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

// Lua errors pass through the functions that Lua calls, so they keep no C++ object with a
// destructor.
namespace {

constexpr const char* kFinalizerQueue = "tuff.finalizers";
constexpr const char* kSentinelMetatable = "tuff.sentinel";
// The sentinel's key in the environment of a watched userdata. An object's slots start at 0.
constexpr int kSentinelKey = -1;

int CollectAndFinalize(lua_State* L) {
  if (auto* finalizers = USLuaRuntime::FindCurrentService<USLuaFinalizers>()) {
    finalizers->RunWaiting();
    if (USLuaState(L).GetValue<std::string_view>(1, {}) == "stop")
      USLuaRuntime::Get().GetHeap().CancelRestart();
  }
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// Upvalue: Lua's `newproxy`.
int NewWatchedProxy(lua_State* L) {
  lua_settop(L, 1);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, 1);
  lua_call(L, 1, 1);
  USLuaFinalizers::Watch(L, 2);
  return 1;
}

// Pushes a table that lives just as long as the userdata. Another library's has none to spare.
bool PushPrivateTable(lua_State* L, int userdata) {
  if (const USLuaHandle* handle = USLuaHandle::At(L, userdata)) {
    return handle->object && USLuaRuntime::Get().GetObjects().PushSlotTable(L, *handle->object);
  }
  if (lua_objlen(L, userdata) > 0) return false;
  lua_newtable(L);
  lua_pushvalue(L, -1);
  lua_setfenv(L, userdata);
  return true;
}

// Whether the allocation was made by a script's own code, or the script asked for the collection.
// The engine's Lua functions have the same source as C functions.
bool InterruptsOnlyAScript(lua_State* L) {
  lua_Debug caller;
  if (lua_getstack(L, 1, &caller) == 0 || lua_getinfo(L, "Sf", &caller) == 0) return false;
  const bool isScript =
      std::string_view(caller.source) != "=[C]" || lua_tocfunction(L, -1) == CollectAndFinalize;
  lua_pop(L, 1);
  return isScript;
}

}  // namespace

void USLuaFinalizers::Open(lua_State* L) {
  USLuaRuntime::Get().GetService<USLuaFinalizers>();
  lua_newtable(L);
  lua_setfield(L, LUA_REGISTRYINDEX, kFinalizerQueue);

  luaL_newmetatable(L, kSentinelMetatable);
  lua_pushcfunction(L, CollectSentinel);
  lua_setfield(L, -2, "__gc");
  lua_pop(L, 1);

  for (const auto& [name, wrapper] :
       {luaL_Reg{"newproxy", NewWatchedProxy}, luaL_Reg{"collectgarbage", CollectAndFinalize}}) {
    lua_getglobal(L, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setglobal(L, name);
  }
}

// A sentinel's environment is the metatable that it watches.
void USLuaFinalizers::Watch(lua_State* L, int index) {
  if (lua_type(L, index) != LUA_TUSERDATA || lua_getmetatable(L, index) == 0) return;
  const int metatable = lua_gettop(L);
  const int holder = metatable + 1;
  const int sentinel = metatable + 2;
  if (PushPrivateTable(L, index)) {
    lua_rawgeti(L, holder, kSentinelKey);
    if (lua_type(L, sentinel) != LUA_TUSERDATA) {
      lua_pop(L, 1);
      lua_newuserdata(L, 0);
      luaL_getmetatable(L, kSentinelMetatable);
      if (lua_istable(L, -1)) lua_setmetatable(L, sentinel);
      lua_pushvalue(L, sentinel);
      lua_rawseti(L, holder, kSentinelKey);
    }
    lua_pushvalue(L, metatable);
    lua_setfenv(L, sentinel);
  } else {
    USLuaState(L).PushField(metatable, "__gc");
    if (!lua_iscfunction(L, -1)) Wrap(L, metatable);
  }
  lua_settop(L, metatable - 1);
}

int USLuaFinalizers::CollectSentinel(lua_State* L) {
  lua_settop(L, 1);
  lua_getfenv(L, 1);
  if (lua_istable(L, 2)) Wrap(L, 2);
  return 0;
}

void USLuaFinalizers::Wrap(lua_State* L, int metatable) {
  lua_pushliteral(L, "__gc");
  lua_pushvalue(L, -1);
  lua_rawget(L, metatable);
  const lua_CFunction native = lua_tocfunction(L, -1);
  if (lua_isnil(L, -1) || native == USLuaObjectTable::CollectHandle || native == RunOrHoldBack)
    return lua_pop(L, 2);
  lua_pushcclosure(L, RunOrHoldBack, 1);
  lua_rawset(L, metatable);
}

int USLuaFinalizers::RunOrHoldBack(lua_State* L) {
  auto* self = USLuaRuntime::FindCurrentService<USLuaFinalizers>();
  lua_settop(L, 1);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_getfield(L, LUA_REGISTRYINDEX, kFinalizerQueue);  // Other Lua states have none.
  if (!self || self->mIsClosed || !lua_istable(L, -1) || InterruptsOnlyAScript(L)) {
    lua_pop(L, 1);
    lua_call(L, 1, 0);
    return 0;
  }
  lua_insert(L, 1);
  lua_rawseti(L, 1, self->mEnd + 1);
  lua_rawseti(L, 1, self->mEnd);
  self->mEnd += 2;
  return 0;
}

void USLuaFinalizers::RunWaiting() {
  // Finalizers that are queued meanwhile wait, as each may make a new proxy for ever.
  for (int left = mEnd - mFirst; left > 0 && mFirst < mEnd; left -= 2) {
    const USLuaScope scope;
    lua_getfield(scope, LUA_REGISTRYINDEX, kFinalizerQueue);
    const int queue = lua_gettop(scope);
    for (const int key : {mFirst, mFirst + 1}) {
      lua_rawgeti(scope, queue, key);
      lua_pushnil(scope);
      lua_rawseti(scope, queue, key);
    }
    mFirst += 2;
    if (mFirst == mEnd) mFirst = mEnd = 1;
    scope.DebugCall(1, 0);
  }
}

void USLuaFinalizers::Close() {
  mIsClosed = true;
  RunWaiting();
}
