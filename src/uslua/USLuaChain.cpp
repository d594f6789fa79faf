#include "uslua/USLuaChain.h"

#include <array>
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

constexpr std::string_view kProperties =
#include "properties.lua.inc"
    ;
constexpr const char* kPropertiesKey = "tuff.properties";  // In the registry.

using Events = USLuaClass::Events;

const USLuaClass& ClassOf(const USLuaHandle& handle) {
  return *USLuaRuntime::Get().FindClass(*handle.type);
}

void RawSetField(lua_State* L, int table, const char* key) {
  lua_pushstring(L, key);
  lua_insert(L, -2);
  lua_rawset(L, table);
}

void PushNoFields(lua_State* L, const USLuaClass& luaClass) {
  lua_newtable(L);
  luaClass.PushMemberTable(L);
  lua_setmetatable(L, -2);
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

// The upvalues of SetFirstField. With the names at hand, it need not look them up.
enum Upvalue {
  kMembers = lua_upvalueindex(1),
  kOwnEvents =
      lua_upvalueindex(2),  // The class's operators and its handlers of properties, or nil.
  kIndexName = lua_upvalueindex(3),
  kNewIndexName = lua_upvalueindex(4),
  kCollectName = lua_upvalueindex(5),
  kCollect = lua_upvalueindex(6),
  kDescribeName = lua_upvalueindex(7),
  kDescribe = lua_upvalueindex(8),
};
constexpr int kUpvalueCount = 8;

// Gives a handle its ref table and its instance table. Then it sets the field, if there is one.
int SetFirstField(lua_State* L) {
  if (!USLuaHandle::At(L, 1)) return 0;
  const int fields = lua_gettop(L) + 1;
  const int refTable = fields + 1;
  const bool hasField = fields > 3;
  lua_createtable(L, 0, hasField ? 1 : 0);
  lua_createtable(L, 0, kMetamethods);
  // __index is set first, so that it gets its main hash slot.
  for (const auto [name, value] : {std::array<int, 2>{kIndexName, fields},
                                   {kNewIndexName, fields},
                                   {kCollectName, kCollect},
                                   {kDescribeName, kDescribe}}) {
    lua_pushvalue(L, name);
    lua_pushvalue(L, value);
    lua_rawset(L, refTable);
  }
  if (lua_istable(L, kOwnEvents)) CopyEntries(L, kOwnEvents, refTable);
  lua_pushvalue(L, kMembers);
  lua_setmetatable(L, fields);
  lua_pushvalue(L, fields);
  lua_setmetatable(L, refTable);
  lua_setmetatable(L, 1);
  if (!hasField) return 0;
  lua_pushvalue(L, 2);
  lua_pushvalue(L, 3);
  lua_settable(L, fields);
  return 0;
}

// `setFirstField` is the index of that closure.
void AddPropertyHandlers(lua_State* L, const USLuaClass& luaClass, int setFirstField, int events) {
  lua_getfield(L, LUA_REGISTRYINDEX, kPropertiesKey);
  luaClass.PushEvents(L, Events::Getters);
  luaClass.PushEvents(L, Events::Setters);
  PushNoFields(L, luaClass);
  lua_pushvalue(L, setFirstField);
  lua_call(L, 4, 2);
  RawSetField(L, events, "__newindex");
  RawSetField(L, events, "__index");
}

// Returns the ref table of a handle, and nothing for other userdata.
int ExposeRefTable(lua_State* L) {
  if (!USLuaHandle::At(L, 1)) return 0;
  PushExposedRefTable(L, 1);
  return 1;
}

}  // namespace

void CopyEntries(lua_State* L, int from, int to) {
  for (lua_pushnil(L); lua_next(L, from) != 0;) {
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, to);
  }
}

void PushExposedRefTable(lua_State* L, int index) {
  ExposeMemberTable(L, ClassOf(*USLuaHandle::At(L, index)));
  PushRefTable(L, index);
  USLuaFinalizers::Watch(L, index);
}

void Open(lua_State* L) {
  luaL_loadbuffer(L, kProperties.data(), kProperties.size(), "=[C]");
  lua_getglobal(L, "getmetatable");
  lua_call(L, 1, 1);
  lua_setfield(L, LUA_REGISTRYINDEX, kPropertiesKey);

  luaL_loadbuffer(L, kWrapper.data(), kWrapper.size(), "=getmetatable");
  lua_pushcfunction(L, ExposeRefTable);
  lua_call(L, 1, 0);
}

void MakeSharedMetatable(lua_State* L, const USLuaClass& luaClass) {
  lua_createtable(L, 0, kMetamethods);
  const int shared = lua_gettop(L);
  const int setFirstField = shared + 1;
  const int ownEvents = shared + 2;
  luaClass.PushMemberTable(L);
  RawSetField(L, shared, "__index");  // Set first, so that it gets its main hash slot.
  USLuaRuntime::Get().GetObjects().PushCollector(L);
  RawSetField(L, shared, "__gc");
  lua_pushcfunction(L, DescribeHandle);
  RawSetField(L, shared, "__tostring");

  const bool hasOwnEvents =
      luaClass.HasEvents(Events::Getters) || luaClass.HasEvents(Events::Operators);
  luaClass.PushMemberTable(L);
  hasOwnEvents ? lua_newtable(L) : lua_pushnil(L);
  lua_pushliteral(L, "__index");
  lua_pushliteral(L, "__newindex");
  for (const char* event : {"__gc", "__tostring"}) {
    lua_pushstring(L, event);
    lua_getfield(L, shared, event);
  }
  lua_pushcclosure(L, SetFirstField, kUpvalueCount);
  lua_pushvalue(L, setFirstField);
  RawSetField(L, shared, "__newindex");
  if (!hasOwnEvents) return;

  lua_getupvalue(L, setFirstField, LUA_GLOBALSINDEX - kOwnEvents);
  if (luaClass.PushEvents(L, Events::Operators)) CopyEntries(L, ownEvents + 1, ownEvents);
  if (luaClass.HasEvents(Events::Getters))
    AddPropertyHandlers(L, luaClass, setFirstField, ownEvents);
  CopyEntries(L, ownEvents, shared);
  lua_settop(L, setFirstField);
}

void ExposeMemberTable(lua_State* L, const USLuaClass& luaClass) {
  luaClass.PushSharedMetatable(L);
  const int shared = lua_gettop(L);
  luaClass.PushMemberTable(L);
  lua_getfield(L, shared, "__index");
  if (lua_rawequal(L, -1, -2) != 0) {
    PushNoFields(L, luaClass);
    RawSetField(L, shared, "__index");
  }
  lua_settop(L, shared - 1);
}

void PushRefTable(lua_State* L, int index) {
  const USLuaClass& luaClass = ClassOf(*USLuaHandle::At(L, index));
  lua_pushvalue(L, index);
  const int handle = lua_gettop(L);
  luaClass.PushSharedMetatable(L);
  if (lua_getmetatable(L, handle) == 0 || lua_rawequal(L, -1, -2) != 0) {
    luaClass.PushTableMaker(L);
    lua_pushvalue(L, handle);
    lua_call(L, 1, 0);
    lua_getmetatable(L, handle);
  }
  lua_replace(L, handle);
  lua_settop(L, handle);
}

void SetInstanceTable(lua_State* L, int index) {
  PushRefTable(L, index);
  lua_insert(L, -2);
  const int refTable = lua_gettop(L) - 1;
  if (!ClassOf(*USLuaHandle::At(L, index)).HasEvents(Events::Getters)) {
    for (const char* event : {"__index", "__newindex"}) {
      lua_pushvalue(L, -1);
      RawSetField(L, refTable, event);
    }
  }
  lua_setmetatable(L, refTable);
  lua_pop(L, 1);
}

void PushInstanceTable(lua_State* L, int index) {
  const bool hasProperties = ClassOf(*USLuaHandle::At(L, index)).HasEvents(Events::Getters);
  PushRefTable(L, index);
  if (!hasProperties) {
    lua_pushliteral(L, "__index");
    lua_rawget(L, -2);
  } else if (lua_getmetatable(L, -1) == 0) {
    lua_pushnil(L);
  }
  lua_replace(L, -2);
}

}  // namespace tuff::chain
