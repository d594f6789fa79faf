/* A game server: it has no OpenGL, steps at its own rate, and gives scripts a function of its own.
 * usage: server SCRIPT.lua */
#include <aku.h>
#include <lauxlib.h>
#include <stdio.h>

enum { kTicksPerSecond = 20, kTicks = 50 };

/* Lua's broadcast(text). */
static int Broadcast(lua_State* L) {
  const int* tick = AKUGetUserdata();
  printf("tick %d: %s\n", *tick, luaL_checkstring(L, 1));
  return 0;
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: server SCRIPT.lua\n", stderr);
    return 2;
  }
  int tick = 0;
  const AKUContextID context = AKUCreateContext();
  AKUStatus status = AKUSetUserdata(&tick);
  if (status == AKU_OK) {
    lua_register(AKUGetLuaState(), "broadcast", Broadcast);
    status = AKURunScript(argv[1]);
  }
  for (; status == AKU_OK && tick < kTicks; ++tick)
    status = AKUUpdateWithStep(1.0 / kTicksPerSecond);
  if (status != AKU_OK) fprintf(stderr, "server: %s\n", AKUGetLastError());
  const bool failed = status != AKU_OK || AKUGetErrorCount() > 0;
  AKUDeleteContext(context);
  return failed ? 1 : 0;
}
