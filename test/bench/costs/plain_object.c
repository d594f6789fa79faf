/* The peer of a bound call: a method written by hand in the usual way. */
#include <lauxlib.h>
#include <lua.h>

typedef struct {
  float x, y;
} PlainObject;

static int SetLoc(lua_State* L) {
  PlainObject* self = luaL_checkudata(L, 1, "PlainObject");
  self->x = (float)luaL_checknumber(L, 2);
  self->y = (float)luaL_checknumber(L, 3);
  return 0;
}

/* The module is the one instance. */
int luaopen_plain_object(lua_State* L) {
  lua_newuserdata(L, sizeof(PlainObject));
  luaL_newmetatable(L, "PlainObject");
  lua_pushcfunction(L, SetLoc);
  lua_setfield(L, -2, "setLoc");
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
  return 1;
}
