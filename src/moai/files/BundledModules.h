#pragma once

namespace tuff {

// Makes LuaSocket, LuaFileSystem and LuaSQL available to scripts; see lua/bundled.lua.
void AddBundledModules();

}  // namespace tuff
