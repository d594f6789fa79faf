#include "moai/core/LuaRandom.h"

#include <cmath>

namespace tuff {
namespace {

LuaRandom& GetOwnGenerator(lua_State* L) {
  return *static_cast<LuaRandom*>(lua_touserdata(L, lua_upvalueindex(1)));
}

}  // namespace

LuaRandom::LuaRandom() {
  initstate_r(1, reinterpret_cast<char*>(mState.data()), sizeof mState, &mGenerator);
}

void LuaRandom::Install() {
  if (USLuaRef::GetGlobal("jit")) return;
  const USLuaScope scope;
  scope.PushField(LUA_GLOBALSINDEX, "math");
  for (const auto& [name, function] :
       {std::pair("random", &Draw), std::pair("randomseed", &Seed)}) {
    lua_pushlightuserdata(scope, &Get());
    lua_pushcclosure(scope, function, 1);
    lua_setfield(scope, -2, name);
  }
}

int LuaRandom::Draw(lua_State* L) {
  LuaRandom& self = GetOwnGenerator(L);
  int32_t drawn = 0;
  random_r(&self.mGenerator, &drawn);
  self.mLast = static_cast<uint32_t>(drawn);
  const double fraction = static_cast<double>(drawn % RAND_MAX) / RAND_MAX;
  const int count = lua_gettop(L);
  if (count == 0) {
    lua_pushnumber(L, fraction);
    return 1;
  }
  if (count > 2) return luaL_error(L, "wrong number of arguments");
  const double low = count == 1 ? 1 : luaL_checkint(L, 1);
  const double high = luaL_checkint(L, count);
  luaL_argcheck(L, low <= high, count, "interval is empty");
  lua_pushnumber(L, std::floor(fraction * (high - low + 1)) + low);
  return 1;
}

int LuaRandom::Seed(lua_State* L) {
  srandom_r(static_cast<unsigned int>(luaL_checkint(L, 1)), &GetOwnGenerator(L).mGenerator);
  return 0;
}

}  // namespace tuff
