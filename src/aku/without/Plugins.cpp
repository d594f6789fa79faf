#include "aku/AkuCall.h"
#include "aku/AkuLibraries.h"

namespace tuff::aku {

PluginStart OpenPlugin(const std::string& /*path*/, const std::string& /*name*/) {
  throw std::runtime_error("Tuff was built without TUFF_WITH_PLUGINS");
}

lua_CFunction OpenLuaModule(const std::string& /*path*/, const std::string& /*name*/,
                            const std::string& /*symbol*/) {
  throw std::runtime_error("Tuff was built without TUFF_WITH_PLUGINS");
}

}  // namespace tuff::aku
