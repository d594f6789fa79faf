#include "uslua/USLuaFrame.h"

namespace {

constexpr int kProbeArguments = 2;
constexpr size_t kProbeBytes = 24;
constexpr double kProbeNumber = 0.1;

}  // namespace

// Nothing is read through a pointer before the check that vouches for it.
int USLuaDirectFrame::Probe(lua_State* L) {
  const USLuaDirectFrame direct(L);
  const USLuaApiFrame api(L);
  const bool fits = direct.mTop == direct.mBase + kProbeArguments && direct.IsNumber(1) &&
                    direct.GetNumber(1) == kProbeNumber && direct.HasType(2, LUA_TUSERDATA) &&
                    direct.GetUserdata(2, kProbeBytes) == api.GetUserdata(2, kProbeBytes) &&
                    direct.HasType(0, LUA_TFUNCTION) &&
                    direct.GetFirstUpvalue() == api.GetFirstUpvalue();
  lua_pushboolean(L, static_cast<int>(fits));
  return 1;
}

bool USLuaDirectFrame::Fits(lua_State* L) {
  if (sizeof(void*) != sizeof(double)) return false;
  lua_pushlightuserdata(L, L);
  lua_pushcclosure(L, Probe, 1);
  lua_pushnumber(L, kProbeNumber);
  lua_newuserdata(L, kProbeBytes);
  lua_call(L, kProbeArguments, 1);
  const bool fits = lua_toboolean(L, -1) != 0;
  lua_pop(L, 1);
  return fits;
}
