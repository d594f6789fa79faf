#include "moai/core/LuaLibraries.h"

#include "uslua/USLuaEmbedded.h"
#include "uslua/uslua.h"

extern "C" {
int luaopen_bit(lua_State* L);            // Lua BitOp's, or LuaJIT's own.
int luaopen_compat53_utf8(lua_State* L);  // Lua 5.3's, from lua-compat-5.3.
}

// Lua errors pass through the functions that Lua calls, so they keep no C++ object with a
// destructor.
namespace tuff {
namespace {

constexpr std::string_view kLibrariesSource =
#include "libraries.lua.inc"
    ;

int NewSizedTable(lua_State* L) {
  constexpr double kBytesOfEntry = 40;
  const double items = std::max(luaL_checknumber(L, 1), 0.0);
  const double fields = std::max(luaL_checknumber(L, 2), 0.0);
  if (!((items + fields) * kBytesOfEntry <= kUSMaxAllocation))
    return luaL_error(L, "table overflow");
  lua_createtable(L, static_cast<int>(items), static_cast<int>(fields));
  return 1;
}

int ClearTable(lua_State* L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  for (lua_pushnil(L); lua_next(L, 1) != 0; lua_rawset(L, 1)) {
    lua_pop(L, 1);
    lua_pushvalue(L, -1);
    lua_pushnil(L);
  }
  return 0;
}

int CallWithHandler(lua_State* L) {
  luaL_checkany(L, 2);
  lua_pushvalue(L, 2);
  lua_insert(L, 1);
  lua_remove(L, 3);
  const bool succeeded = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 1) == 0;
  luaL_checkstack(L, 1, "too many results");
  lua_pushboolean(L, static_cast<int>(succeeded));
  lua_replace(L, 1);
  return lua_gettop(L);
}

}  // namespace

void AddLuaLibraries() {
  const USLuaScope scope;
  CompileLua(kLibrariesSource, "=[libraries]").Push(scope);
  const auto functions = {luaopen_bit, luaopen_compat53_utf8, NewSizedTable, ClearTable,
                          CallWithHandler};
  for (const lua_CFunction function : functions) lua_pushcfunction(scope, function);
  scope.DebugCall(static_cast<int>(functions.size()), 0);
}

}  // namespace tuff
