#pragma once

#include "uslua/uslua.h"

namespace tuff {

// Compiles Lua source that is part of the engine. Tracebacks call it `name`.
USLuaRef CompileLua(std::string_view source, const char* name);

// object[key], through metamethods and protected. Nil after an error, which has been reported.
USLuaRef IndexProtected(const USLuaRef& object, std::string_view key);
// Wraps a C function, so that it can be passed to a compiled chunk.
USLuaRef RefTo(lua_CFunction function);

}  // namespace tuff
