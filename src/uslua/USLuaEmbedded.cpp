#include "uslua/USLuaEmbedded.h"

namespace tuff {

USLuaRef CompileLua(std::string_view source, const char* name) {
  const USLuaScope scope;
  if (luaL_loadbuffer(scope, source.data(), source.size(), name) != 0) {
    USRefuse<"script.builtIn", "{}">(scope.GetValue<std::string>(-1, {}));
  }
  return {scope, -1};
}

USLuaRef IndexProtected(const USLuaRef& object, std::string_view key) {
  const USLuaScope scope;
  lua_pushcfunction(scope, [](lua_State* L) {
    lua_gettable(L, 1);
    return 1;
  });
  return scope.DebugCall(scope.PushAll(object, key), 1) ? USLuaRef(scope, -1) : USLuaRef();
}

USLuaRef RefTo(lua_CFunction function) {
  const USLuaScope scope;
  lua_pushcfunction(scope, function);
  return {scope, -1};
}

}  // namespace tuff
