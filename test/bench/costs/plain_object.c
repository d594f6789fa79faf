/* The peer of a bound class: a binding written by hand in the usual way. */
#include <lauxlib.h>
#include <lua.h>
#include <stdlib.h>

typedef struct {
  float x, y;
} PlainObject;

static int New(lua_State* L) {
  PlainObject** handle = lua_newuserdata(L, sizeof(PlainObject*));
  *handle = calloc(1, sizeof(PlainObject));
  luaL_getmetatable(L, "PlainObject");
  lua_setmetatable(L, -2);
  return 1;
}

static int Collect(lua_State* L) {
  free(*(PlainObject**)luaL_checkudata(L, 1, "PlainObject"));
  return 0;
}

static int SetLoc(lua_State* L) {
  PlainObject* self = *(PlainObject**)luaL_checkudata(L, 1, "PlainObject");
  self->x = (float)luaL_checknumber(L, 2);
  self->y = (float)luaL_checknumber(L, 3);
  return 0;
}

int luaopen_plain_object(lua_State* L) {
  static const luaL_Reg entries[] = {{"new", New}, {"__gc", Collect}, {"setLoc", SetLoc}, {0, 0}};
  luaL_newmetatable(L, "PlainObject");
  luaL_register(L, NULL, entries);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  return 1;
}
