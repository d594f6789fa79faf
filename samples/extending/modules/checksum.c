/* A native Lua 5.1 module: checksum.luhn(digits) tells whether a code's last digit is right. */
#include <lauxlib.h>

static int Luhn(lua_State* L) {
  size_t length = 0;
  const char* digits = luaL_checklstring(L, 1, &length);
  int sum = 0;
  for (size_t fromEnd = 0; fromEnd < length; ++fromEnd) {
    int digit = digits[length - 1 - fromEnd] - '0';
    luaL_argcheck(L, digit >= 0 && digit <= 9, 1, "digits expected");
    if (fromEnd % 2 == 1) digit = digit * 2 % 10 + digit / 5;
    sum = (sum + digit) % 10;
  }
  lua_pushboolean(L, length > 0 && sum == 0);
  return 1;
}

int luaopen_checksum(lua_State* L) {
  lua_newtable(L);
  lua_pushcfunction(L, Luhn);
  lua_setfield(L, -2, "luhn");
  return 1;
}
