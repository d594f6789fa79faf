#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tuff::pack {

struct ModuleUse {
  int line;
  std::string module;
};

// The modules that a Lua source asks for by name, in `require "name"` or `pcall(require, "name")`.
// Uses of the globals that load native code count as modules too. The source must compile.
std::vector<ModuleUse> FindModuleUses(std::string_view source);

// Whether a module is native code on the desktop, which the web player lacks.
bool IsDesktopModule(std::string_view name);

}  // namespace tuff::pack
