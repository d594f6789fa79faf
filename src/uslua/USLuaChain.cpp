#include "uslua/USLuaChain.h"

#include <string_view>

#include "uslua/USLuaFinalizers.h"
#include "uslua/USLuaRuntime.h"

// Lua errors may pass through these functions, so they keep no C++ object with a destructor.
namespace tuff::chain {
namespace {

constexpr int kMetamethods = 4;

constexpr std::string_view kWrapper =
#include "getmetatable.lua.inc"
    ;

const USLuaClass& ClassOf(const USLuaHandle& handle) {
  return *USLuaRuntime::Get().FindClass(*handle.type);
}

void RawSetField(lua_State* L, int table, const char* key) {
  lua_pushstring(L, key);
  lua_insert(L, -2);
  lua_rawset(L, table);
}

int AskClassName(lua_State* L) {
  lua_getfield(L, 1, "getClassName");
  lua_pushvalue(L, 1);
  lua_call(L, 1, 1);
  return 1;
}

int DescribeHandle(lua_State* L) {
  const USLuaHandle* handle = USLuaHandle::At(L, 1);
  if (!handle) return 0;
  lua_pushcfunction(L, AskClassName);
  lua_pushvalue(L, 1);
  const bool answered = lua_pcall(L, 1, 1, 0) == 0 && lua_type(L, -1) == LUA_TSTRING;
  lua_pushfstring(L, "%p <%s>", static_cast<const void*>(handle),
                  answered ? lua_tostring(L, -1) : handle->type->GetName().c_str());
  return 1;
}

int SetFirstField(lua_State* L) {
  if (!USLuaHandle::At(L, 1)) return 0;
  PushRefTable(L, 1);
  lua_settop(L, 3);
  lua_settable(L, 1);
  return 0;
}

// Returns the ref table of a handle, and nothing for other userdata.
int ExposeRefTable(lua_State* L) {
  if (!USLuaHandle::At(L, 1)) return 0;
  PushExposedRefTable(L, 1);
  return 1;
}

}  // namespace

void PushExposedRefTable(lua_State* L, int index) {
  ExposeMemberTable(L, ClassOf(*USLuaHandle::At(L, index)));
  PushRefTable(L, index);
  USLuaFinalizers::Watch(L, index);
}

void WrapGetMetatable(lua_State* L) {
  luaL_loadbuffer(L, kWrapper.data(), kWrapper.size(), "=getmetatable");
  lua_pushcfunction(L, ExposeRefTable);
  lua_call(L, 1, 0);
}

void PushSharedMetatable(lua_State* L, int memberTable) {
  lua_createtable(L, 0, kMetamethods);
  const int shared = lua_gettop(L);
  lua_pushvalue(L, memberTable);
  RawSetField(L, shared, "__index");  // Set first, so that it gets its main hash slot.
  for (const auto& [event, function] :
       {luaL_Reg{"__newindex", SetFirstField}, luaL_Reg{"__tostring", DescribeHandle},
        luaL_Reg{"__gc", USLuaObjectTable::CollectHandle}}) {
    lua_pushcfunction(L, function);
    RawSetField(L, shared, event);
  }
}

void ExposeMemberTable(lua_State* L, const USLuaClass& luaClass) {
  luaClass.PushSharedMetatable(L);
  const int shared = lua_gettop(L);
  luaClass.PushMemberTable(L);
  lua_getfield(L, shared, "__index");
  if (lua_rawequal(L, -1, -2) != 0) {
    lua_newtable(L);
    luaClass.PushMemberTable(L);
    lua_setmetatable(L, -2);
    RawSetField(L, shared, "__index");
  }
  lua_settop(L, shared - 1);
}

void PushRefTable(lua_State* L, int index) {
  const USLuaClass& luaClass = ClassOf(*USLuaHandle::At(L, index));
  lua_pushvalue(L, index);
  const int handle = lua_gettop(L);
  const int shared = handle + 1;
  luaClass.PushSharedMetatable(L);
  if (lua_getmetatable(L, handle) == 0 || lua_rawequal(L, -1, shared) != 0) {
    lua_createtable(L, 0, kMetamethods);
    const int refTable = lua_gettop(L);
    lua_newtable(L);
    luaClass.PushMemberTable(L);
    lua_setmetatable(L, -2);
    SetInstanceTable(L);
    for (const char* event : {"__gc", "__tostring"}) {
      lua_getfield(L, shared, event);
      RawSetField(L, refTable, event);
    }
    lua_pushvalue(L, refTable);
    lua_setmetatable(L, handle);
  }
  lua_replace(L, handle);
  lua_settop(L, handle);
}

void SetInstanceTable(lua_State* L) {
  const int refTable = lua_gettop(L) - 1;
  for (const char* event : {"__index", "__newindex"}) {
    lua_pushvalue(L, -1);
    RawSetField(L, refTable, event);
  }
  lua_setmetatable(L, refTable);
}

}  // namespace tuff::chain
