#include "moai/compat/Additions.h"
#include "uslua/USLuaRuntime.h"

namespace tuff::compat {
namespace {

constexpr std::string_view kBundledSource =
#include "bundled.lua.inc"
    ;
constexpr std::string_view kCryptoSource =
#include "crypto.lua.inc"
    ;

}  // namespace

void AddBundledModules() {
  USLuaRuntime::Get().RunString(kBundledSource, "=[bundled modules]");
  USLuaRuntime::Get().RunString(kCryptoSource, "=[crypto]");
}

}  // namespace tuff::compat
