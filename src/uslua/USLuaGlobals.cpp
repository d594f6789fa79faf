#include "uslua/USLuaGlobals.h"

#include "uslua/USLuaLeafCalls.h"
#include "uslua/USLuaRuntime.h"

namespace {

struct BoundGlobals : USLuaClass {
  BoundGlobals() : USLuaClass("", USTypeInfo::Of<BoundGlobals>(), nullptr, nullptr) {
    OpenAsGlobals(USLuaScope());
  }
};

}  // namespace

USLuaGlobals::USLuaGlobals()
    : USLuaState(USLuaScope(), &USLuaRuntime::Get().GetService<BoundGlobals>()), mTop(GetTop()) {
  lua_pushvalue(*this, LUA_GLOBALSINDEX);
}

USLuaGlobals::~USLuaGlobals() {
  USLuaLeafCalls::Install(*this, mTop + 1);
  lua_settop(*this, mTop);
}

const USLuaClass* USLuaGlobals::FindBound() {
  return USLuaRuntime::FindCurrentService<BoundGlobals>();
}
