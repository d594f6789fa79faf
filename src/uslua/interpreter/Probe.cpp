// Runs a script on the interpreter with its shortcuts, when the build is configured.
#include <lua.hpp>

int main(int argc, char** argv) {
  lua_State* L = luaL_newstate();
  luaL_openlibs(L);
  const bool failed = argc != 2 || luaL_dofile(L, argv[1]);
  lua_close(L);
  return static_cast<int>(failed);
}
