/* A Lua module that links no interpreter, and so needs the executable's. */
#include <lauxlib.h>
#include <lua.h>

static int Double(lua_State* L) {
  lua_pushnumber(L, 2 * luaL_checknumber(L, 1));
  return 1;
}

int luaopen_native_module(lua_State* L) {
  lua_pushcfunction(L, Double);
  return 1;
}
