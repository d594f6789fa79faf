#include <cstdlib>

#include "Files.h"
#include "Handover.h"
#include "Launch.h"
#include "platform/Dialog.h"
#include "platform/Export.h"
#include "platform/Library.h"

namespace tuff::host {
namespace {

// Lua reads ";;" as its own default. The user's folders come first.
void AddModuleFolder(const char* variable, const std::string& pattern) {
  const char* value = std::getenv(variable);
  const std::string patterns = value ? value : ";;";
  if (patterns.find(pattern) == std::string::npos)
    platform::SetVariable(variable, patterns + ';' + pattern);
}

void ShowDialog(const char* message) {
  platform::ShowErrorDialog(FromNative(GetOwnPath().stem()),
                            fmt::format("The game cannot run: {}.", message));
}

}  // namespace
}  // namespace tuff::host

// Launcher.c calls this. `runtime` is the folder of this library, from the executable's.
extern "C" TUFF_EXPORT int TuffMain(const char* runtime, bool isGame) {
  using namespace tuff::host;
  tuff::platform::Arguments arguments = tuff::platform::SetUpProcess(0, nullptr);
  const std::string modules = FromNative(GetOwnPath().parent_path() / runtime / "lua");
  AddModuleFolder("LUA_PATH", modules + "/?.lua");
  AddModuleFolder("LUA_CPATH", modules + "/?.dll");
  const bool isLuaJit = tuff::platform::Library("lua51.dll").Find<void>("luaJIT_setmode");
  Launch launch{isLuaJit ? "luajit" : "5.1"};
  if (isGame) {
    launch.showDialog = ShowDialog;
    tuff::platform::SetVariable("TUFF_LUA", launch.lua);
    arguments.push_back(FromNative(GetOwnPath().replace_extension("zip")));
  }
  return Run(launch, arguments);
}
