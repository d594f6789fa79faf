#pragma once

#include <lua.hpp>
#include <string>

// Finds the entry points of libraries on the disk, or throws. A build without plug-ins has the
// forms in without/Plugins.cpp.
namespace tuff::aku {

using PluginStart = void (*)();

// Messages call the file `name`.
PluginStart OpenPlugin(const std::string& path, const std::string& name);
lua_CFunction OpenLuaModule(const std::string& path, const std::string& name,
                            const std::string& symbol);

}  // namespace tuff::aku
