// The only calls that Lua's collector makes are to finalizers, and CMakeLists.txt sends them here.
#include "uslua/USLuaFinalizers.h"
#include "uslua/interpreter/Routines.h"

namespace tuff::lua51 {

void collector_luaD_call(State* L, Value* function, int wantedResults) {
  USLuaFinalizers::Intercept(reinterpret_cast<lua_State*>(L));
  luaD_call(L, function, wantedResults);
}

}  // namespace tuff::lua51
