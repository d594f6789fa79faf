/* A Lua module that works the keyboard and a gamepad through the calls that the window uses. */
#include <aku.h>
#include <lauxlib.h>
#include <lua.h>

enum { HOST_DEVICE = 0, HOST_KEYBOARD = 0, FIRST_PAD = 0 };

static int Check(lua_State* L, AKUStatus status) {
  return status == AKU_OK ? 0 : luaL_error(L, "the engine refused the event");
}

static int SetKey(lua_State* L) {
  const int code = luaL_checkint(L, 1);
  return Check(L, AKUEnqueueKeyboardEvent(HOST_DEVICE, HOST_KEYBOARD, code, lua_toboolean(L, 2)));
}

static int PlugPad(lua_State* L) {
  return Check(L, lua_toboolean(L, 1) ? AKUEnqueueGamepadAdded(FIRST_PAD, "A test's gamepad")
                                      : AKUEnqueueGamepadRemoved(FIRST_PAD));
}

static int SetPad(lua_State* L) {
  static const char* const names[] = {"a", "start", "up", "down", "leftStick", NULL};
  static const AKUGamepadControl controls[] = {AKU_PAD_A, AKU_PAD_START, AKU_PAD_UP, AKU_PAD_DOWN,
                                               AKU_PAD_LEFT_STICK};
  const AKUGamepadControl control = controls[luaL_checkoption(L, 1, NULL, names)];
  return Check(L, AKUEnqueueGamepadEvent(FIRST_PAD, control, (float)luaL_checknumber(L, 2), 0));
}

int luaopen_hands(lua_State* L) {
  static const luaL_Reg functions[] = {
      {"setKey", SetKey}, {"plugPad", PlugPad}, {"setPad", SetPad}, {NULL, NULL}};
  lua_newtable(L);
  luaL_register(L, NULL, functions);
  return 1;
}
