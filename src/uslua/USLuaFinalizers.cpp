#include "uslua/USLuaFinalizers.h"

#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

// Lua errors pass through the functions that Lua calls, so they keep no C++ object with a
// destructor.
namespace {

constexpr const char* kFinalizerQueue = "tuff.finalizers";

int CollectAndFinalize(lua_State* L) {
  if (auto* finalizers = USLuaRuntime::FindCurrentService<USLuaFinalizers>()) {
    finalizers->RunWaiting();
  }
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// The __newindex of a proxy's metatable.
int SetProxyMetamethod(lua_State* L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 3);
  lua_rawset(L, 1);
  USLuaFinalizers::Adopt(L, 1);
  return 0;
}

// Upvalues: Lua's `newproxy`, and the metatable for the metatables that it makes.
int NewWatchedProxy(lua_State* L) {
  lua_settop(L, 1);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, 1);
  lua_call(L, 1, 1);
  if (lua_isboolean(L, 1) && lua_getmetatable(L, 2) != 0) {
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
  }
  return 1;
}

// Whether the allocation was made by a script's own code, or the script asked for the collection.
bool InterruptsOnlyAScript(lua_State* L) {
  lua_Debug caller;
  if (lua_getstack(L, 1, &caller) == 0 || lua_getinfo(L, "f", &caller) == 0) return false;
  const bool isScript = !lua_iscfunction(L, -1) || lua_tocfunction(L, -1) == CollectAndFinalize;
  lua_pop(L, 1);
  return isScript;
}

}  // namespace

void USLuaFinalizers::Open(lua_State* L) {
  USLuaRuntime::Get().GetService<USLuaFinalizers>();
  lua_newtable(L);
  lua_setfield(L, LUA_REGISTRYINDEX, kFinalizerQueue);

  lua_getglobal(L, "newproxy");
  lua_newtable(L);
  lua_pushcfunction(L, SetProxyMetamethod);
  lua_setfield(L, -2, "__newindex");
  lua_pushcclosure(L, NewWatchedProxy, 2);
  lua_setglobal(L, "newproxy");

  lua_getglobal(L, "collectgarbage");
  lua_pushcclosure(L, CollectAndFinalize, 1);
  lua_setglobal(L, "collectgarbage");
}

void USLuaFinalizers::Adopt(lua_State* L, int index) {
  const int top = lua_gettop(L);
  lua_pushliteral(L, "__gc");
  lua_pushvalue(L, -1);
  lua_rawget(L, index);
  if (lua_isfunction(L, -1) && !lua_iscfunction(L, -1)) {
    lua_pushcclosure(L, RunOrHoldBack, 1);
    lua_rawset(L, index);
  }
  lua_settop(L, top);
}

void USLuaFinalizers::Intercept(lua_State* L) {
  const lua_CFunction native = lua_tocfunction(L, -2);
  if (native == USLuaObjectTable::CollectHandle || native == RunOrHoldBack) return;
  lua_insert(L, -2);
  lua_pushcclosure(L, RunOrHoldBack, 1);
  lua_insert(L, -2);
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
  // Not those that are added meanwhile: a finalizer may make a new proxy each time.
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
