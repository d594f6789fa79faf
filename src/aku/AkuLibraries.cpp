#include "aku/AkuLibraries.h"

#include "aku/AkuCall.h"
#include "moai/files/Disk.h"
#include "moai/project/NativeCode.h"
#include "platform/Library.h"

namespace tuff::aku {
namespace {

template <class Function>
Function* FindInLibrary(const std::string& path, const std::string& name,
                        const std::string& symbol) {
  const platform::Library library(path);
  if (!library)
    throw CallFailure(AKU_UNREADABLE, fmt::format("cannot load {}: {}", name, library.GetError()));
  Function* function = library.Find<Function>(symbol.c_str());
  if (!function) throw CallFailure(AKU_UNREADABLE, fmt::format("{} has no {}", name, symbol));
  return function;
}

}  // namespace

PluginStart OpenPlugin(const std::string& path, const std::string& name) {
  const Result<std::string> bytes = disk::ReadFile(path);
  if (!bytes) {
    throw CallFailure(AKU_UNREADABLE,
                      fmt::format("cannot load a plug-in: {}: {}", name, bytes.GetReason()));
  }
  RequireDone(native::CheckHeaders(name, *bytes), AKU_UNREADABLE);
  return FindInLibrary<void()>(path, name, "TuffStartPlugin");
}

lua_CFunction OpenLuaModule(const std::string& path, const std::string& name,
                            const std::string& symbol) {
  RequireDone(native::CheckWhole(name, *disk::ReadFile(path)), AKU_UNREADABLE);
  return FindInLibrary<int(lua_State*)>(path, name, symbol);
}

}  // namespace tuff::aku
