/* A Lua module that calls aku.h as a host would, for moai/hosted.lua. */
#include <aku.h>
#include <lauxlib.h>

enum { kDevice = 100, kPointer = 0 };

static int AddPointer(lua_State* L) {
  if (AKUSetInputDevice(kDevice, "bench") != AKU_OK ||
      AKUSetInputDevicePointer(kDevice, kPointer, "pointer") != AKU_OK) {
    return luaL_error(L, "%s", AKUGetLastError());
  }
  return 0;
}

static int Send(lua_State* L) {
  const int count = luaL_checkint(L, 1);
  for (int i = 0; i < count; ++i) {
    AKUEnqueuePointerEvent(kDevice, kPointer, i % 800, i % 600);
    AKUPostEvent("score", "{\"player\": \"Ann\", \"points\": 5}");
  }
  return 0;
}

int luaopen_host_calls(lua_State* L) {
  static const luaL_Reg kFunctions[] = {{"addPointer", AddPointer}, {"send", Send}, {NULL, NULL}};
  lua_newtable(L);
  luaL_register(L, NULL, kFunctions);
  return 1;
}
