#include "moai/core/LuaRandom.h"

#include <cmath>

namespace tuff {
namespace {

LuaRandom& GetOwnGenerator(lua_State* L) {
  return *static_cast<LuaRandom*>(lua_touserdata(L, lua_upvalueindex(1)));
}

// Wraps as luaL_checkint does where lua_Integer has 64 bits, as a seed may be a time in
// milliseconds.
int32_t CheckWrappedInt(lua_State* L, int index) {
  const double number = luaL_checknumber(L, index);
  return std::abs(number) < 0x1p63 ? static_cast<int32_t>(static_cast<int64_t>(number)) : 0;
}

}  // namespace

// A Park-Miller generator fills the ring, and the first ten rounds are thrown away.
void LuaRandom::Restart(int32_t seed) {
  int64_t word = seed == 0 ? 1 : seed;
  for (uint32_t& slot : mRing) {
    slot = static_cast<uint32_t>(word);
    word = (word * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  mOldest = kShortLag;
  for (size_t i = 0; i < 10 * kLongLag; ++i) Next();
}

uint32_t LuaRandom::Next() {
  const size_t recent = mOldest < kShortLag ? mOldest + kLongLag - kShortLag : mOldest - kShortLag;
  const uint32_t sum = mRing[mOldest] += mRing[recent];
  if (++mOldest == kLongLag) mOldest = 0;
  return sum >> 1U;
}

void LuaRandom::Install() {
  if (USLuaRuntime::Get().IsLuaJit()) return;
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
  self.mLast = self.Next();
  const double fraction = static_cast<double>(self.mLast % INT32_MAX) / INT32_MAX;
  const int count = lua_gettop(L);
  if (count == 0) {
    lua_pushnumber(L, fraction);
    return 1;
  }
  if (count > 2) return luaL_error(L, "wrong number of arguments");
  const double low = count == 1 ? 1 : CheckWrappedInt(L, 1);
  const double high = CheckWrappedInt(L, count);
  luaL_argcheck(L, low <= high, count, "interval is empty");
  lua_pushnumber(L, std::floor(fraction * (high - low + 1)) + low);
  return 1;
}

int LuaRandom::Seed(lua_State* L) {
  GetOwnGenerator(L).Restart(CheckWrappedInt(L, 1));
  return 0;
}

}  // namespace tuff
